import type { Figures } from '@gangway/shared/contract';
import { format, parseISO } from 'date-fns';
import type { ReactNode } from 'react';
import { money } from '../money/amounts';
import styles from './figures.module.css';

/** A table with a bar in each row, so that it reads aloud and fits a phone. */
export function DueChart({
  figures: { currency, late, fallsDue },
}: {
  figures: Figures;
}): ReactNode {
  const bars = [
    ...(late > 0 ? [{ label: 'Late', amount: late }] : []),
    ...fallsDue.map(({ month, amount }) => ({
      label: format(parseISO(month), 'MMM yyyy'),
      amount,
    })),
  ];
  const most = Math.max(...bars.map(({ amount }) => amount));
  return (
    <table className={styles.chart}>
      <caption>What falls due</caption>
      <tbody>
        {bars.map(({ label, amount }) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            <td className={styles.bar}>
              <svg aria-hidden>
                <rect
                  width={`${Math.max(1, (100 * amount) / most)}%`}
                  height="100%"
                  rx="3"
                  data-late={label === 'Late' || undefined}
                />
              </svg>
            </td>
            <td>{money(amount, currency)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
