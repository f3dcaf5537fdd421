import { t, type TransferProvider } from '@gangway/shared/domain';
import { useSummary } from '@gangway/shared/platform';
import type { ReactNode } from 'react';
import { AccountDetails } from './account-details';
import { AmountsToSend } from './amounts-to-send';
import { EmailDetails } from './email-details';
import { ProviderOffer } from './provider-offer';
import { ReferenceToQuote } from './reference-to-quote';
import { TransferDialog } from './transfer-dialog';

interface ProviderDialogProps {
  provider: TransferProvider;
  onClose: () => void;
}

export function ProviderDialog({ provider, onClose }: ProviderDialogProps): ReactNode {
  const { booking } = useSummary();
  return (
    <TransferDialog title={t('Pay with {provider}', { provider: provider.name })} onClose={onClose}>
      <ProviderOffer provider={provider} />
      <ReferenceToQuote reference={booking.reference} />
      <AmountsToSend />
      <AccountDetails account={provider} currency={booking.account.currency} />
      <EmailDetails account={provider} onSent={onClose} />
    </TransferDialog>
  );
}
