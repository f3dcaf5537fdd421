import { exchangeNote } from '@gangway/shared/contract';
import { accountFacts, type BankOption, type Currency } from '@gangway/shared/domain';
import type { ReactNode, Ref } from 'react';
import styles from './account-details.module.css';
import { CopyTable } from './copy-table';

interface AccountDetailsProps {
  account: BankOption;
  /** The booking's, where the reader may know it. */
  currency?: Currency;
  ref?: Ref<HTMLDivElement>;
}

export function AccountDetails({ account, currency, ref }: AccountDetailsProps): ReactNode {
  const exchange = currency && exchangeNote(account.currency, currency);
  return (
    <CopyTable
      ref={ref}
      title={account.name}
      currency={account.currency}
      rows={accountFacts(account)}
    >
      {exchange && <p className={styles.note}>{exchange}</p>}
      {account.noteHtml && (
        // The server sanitises a note before it stores it.
        <div className={styles.note} dangerouslySetInnerHTML={{ __html: account.noteHtml }} />
      )}
    </CopyTable>
  );
}
