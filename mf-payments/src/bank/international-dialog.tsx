import {
  OTHER_COUNTRIES,
  payableAccounts,
  selectBankOption,
  t,
  transferProviders,
} from '@gangway/shared/domain';
import { useSummary } from '@gangway/shared/platform';
import { ExternalLink, buttonClass } from '@gangway/shared/ui';
import { ArrowUpRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { AccountDetails } from './account-details';
import { AmountsToSend } from './amounts-to-send';
import { NoDetails } from './no-details';
import { ReferenceToQuote } from './reference-to-quote';
import { TransferDialog } from './transfer-dialog';

/** The account that takes money from anywhere, and the partners that can send it. */
export function InternationalDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { booking, bankOptions } = useSummary();
  const beneficiary = selectBankOption(payableAccounts(bankOptions), OTHER_COUNTRIES);
  const partners = transferProviders(bankOptions);

  return (
    <TransferDialog title={t('International Transfers')} onClose={onClose}>
      <ReferenceToQuote reference={booking.reference} />
      <AmountsToSend />
      {beneficiary ? (
        <AccountDetails account={beneficiary} currency={booking.account.currency} />
      ) : (
        <NoDetails brandName={booking.brand.name} where="other-countries" />
      )}
      {partners.length > 0 && <h3>{t('Or send it through a partner')}</h3>}
      {partners.map(({ id, name, paymentUrl }) => (
        <ExternalLink key={id} href={paymentUrl} className={buttonClass('secondary')}>
          {name} <ArrowUpRight />
        </ExternalLink>
      ))}
    </TransferDialog>
  );
}
