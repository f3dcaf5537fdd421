import { accountFacts, type BankOption } from '@gangway/shared/domain';
import type { ReactNode, Ref } from 'react';
import styles from './account-details.module.css';
import { CopyButton } from './copy-button';

interface AccountDetailsProps {
  account: BankOption;
  ref?: Ref<HTMLDivElement>;
}

export function AccountDetails({ account, ref }: AccountDetailsProps): ReactNode {
  return (
    <div ref={ref} className={styles.account}>
      <table>
        <caption>
          {account.name} <span>{account.currency}</span>
        </caption>
        <tbody>
          {accountFacts(account).map(({ name, value }, index) => (
            <tr key={index}>
              <th scope="row">{name}</th>
              <td className={styles.value}>{value}</td>
              <td className={styles.action}>
                <CopyButton label={name} text={value} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {account.noteHtml && (
        // The server sanitises a note before it stores it.
        <div className={styles.note} dangerouslySetInnerHTML={{ __html: account.noteHtml }} />
      )}
    </div>
  );
}
