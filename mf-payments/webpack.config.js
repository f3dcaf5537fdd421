import { remoteConfig } from '@gangway/shared/build';

export default remoteConfig('payments', {
  './Payment': './src/payment-page.tsx',
  './Checkout': './src/checkout/checkout.tsx',
  './BankTransfer': './src/bank/bank-transfer-page.tsx',
});
