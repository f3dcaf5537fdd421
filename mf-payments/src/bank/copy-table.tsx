import type { Currency } from '@gangway/shared/domain';
import type { ReactNode, Ref } from 'react';
import { CopyButton } from './copy-button';
import styles from './copy-table.module.css';

interface CopyTableProps {
  title: string;
  currency: Currency;
  rows: { name: string; value: string; copied?: string }[];
  ref?: Ref<HTMLDivElement>;
  children?: ReactNode;
}

/** Lines that a guest copies into their bank's form. */
export function CopyTable({ title, currency, rows, ref, children }: CopyTableProps): ReactNode {
  return (
    <div ref={ref} className={styles.lines}>
      <table>
        <caption>
          {title} <span>{currency}</span>
        </caption>
        <tbody>
          {rows.map(({ name, value, copied = value }, index) => (
            <tr key={index}>
              <th scope="row">{name}</th>
              <td className={styles.value}>{value}</td>
              <td className={styles.action}>
                <CopyButton label={name} text={copied} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {children}
    </div>
  );
}
