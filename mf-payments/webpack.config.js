import { remoteConfig } from '@gangway/shared/build';

export default remoteConfig(
  'payments',
  {
    './Payment': './src/payment-page.tsx',
    './Checkout': './src/checkout/checkout.tsx',
    './BankTransfer': './src/bank/bank-transfer-page.tsx',
    './PayLink': './src/pay-link/pay-link-page.tsx',
  },
  [
    {
      path: '/booking/:reference/payment',
      module: './Payment',
      title: 'Payment',
      menu: { label: 'Payment', icon: 'credit-card', order: 40, status: 'payment' },
    },
    { path: '/bank-transfer/:reference', module: './BankTransfer', title: 'Bank Transfer' },
    { path: '/pay/:code', module: './PayLink', title: 'Payment' },
  ],
);
