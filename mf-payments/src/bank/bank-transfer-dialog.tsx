import { payableAccounts, t, transferProviders } from '@gangway/shared/domain';
import { useSummary } from '@gangway/shared/platform';
import { Button } from '@gangway/shared/ui';
import { Globe } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { AccountFinder } from './account-finder';
import { AmountsToSend } from './amounts-to-send';
import { EmailDetails } from './email-details';
import { InternationalDialog } from './international-dialog';
import { ProviderOffer } from './provider-offer';
import { ReferenceToQuote } from './reference-to-quote';
import { TransferDialog } from './transfer-dialog';

export function BankTransferDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { booking, bankOptions } = useSummary();
  const [showsInternational, setShowsInternational] = useState(false);

  return (
    <>
      <TransferDialog title={t('Bank Transfer')} onClose={onClose}>
        {transferProviders(bankOptions).map((provider) => (
          <ProviderOffer key={provider.id} provider={provider} heading="h3" />
        ))}
        <ReferenceToQuote reference={booking.reference} />
        <AmountsToSend />
        <AccountFinder
          accounts={payableAccounts(bankOptions)}
          brandName={booking.brand.name}
          currency={booking.account.currency}
          actionFor={(account) => <EmailDetails account={account} onSent={onClose} />}
        />
        {bankOptions.length > 0 && (
          <Button look="plain" onClick={() => setShowsInternational(true)}>
            <Globe /> {t('More on International Transfers')}
          </Button>
        )}
      </TransferDialog>
      {showsInternational && <InternationalDialog onClose={() => setShowsInternational(false)} />}
    </>
  );
}
