import type { TransferProvider } from '@gangway/shared/domain';
import { useSummary } from '@gangway/shared/platform';
import { Dialog } from '@gangway/shared/ui';
import type { ReactNode } from 'react';
import { AccountDetails } from './account-details';
import { EmailDetails } from './email-details';
import { ProviderOffer } from './provider-offer';
import { ReferenceToQuote } from './reference-to-quote';

interface ProviderDialogProps {
  provider: TransferProvider;
  onClose: () => void;
}

export function ProviderDialog({ provider, onClose }: ProviderDialogProps): ReactNode {
  const { booking } = useSummary();
  return (
    <Dialog title={`Pay with ${provider.name}`} onClose={onClose}>
      <ProviderOffer provider={provider} />
      <ReferenceToQuote reference={booking.reference} />
      <AccountDetails account={provider} />
      <EmailDetails account={provider} onSent={onClose} />
    </Dialog>
  );
}
