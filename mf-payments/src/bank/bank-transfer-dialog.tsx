import { payableAccounts, transferProviders } from '@gangway/shared/domain';
import { useSummary } from '@gangway/shared/platform';
import { Button, Dialog } from '@gangway/shared/ui';
import { Globe } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { AccountFinder } from './account-finder';
import { EmailDetails } from './email-details';
import { InternationalDialog } from './international-dialog';
import { ProviderOffer } from './provider-offer';
import { ReferenceToQuote } from './reference-to-quote';

export function BankTransferDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { booking, bankOptions } = useSummary();
  const [showsInternational, setShowsInternational] = useState(false);

  return (
    <>
      <Dialog title="Bank Transfer" onClose={onClose}>
        {transferProviders(bankOptions).map((provider) => (
          <ProviderOffer key={provider.id} provider={provider} heading="h3" />
        ))}
        <ReferenceToQuote reference={booking.reference} />
        <AccountFinder
          accounts={payableAccounts(bankOptions)}
          brandName={booking.brand.name}
          actionFor={(account) => <EmailDetails account={account} onSent={onClose} />}
        />
        {bankOptions.length > 0 && (
          <Button look="plain" onClick={() => setShowsInternational(true)}>
            <Globe /> More on International Transfers
          </Button>
        )}
      </Dialog>
      {showsInternational && <InternationalDialog onClose={() => setShowsInternational(false)} />}
    </>
  );
}
