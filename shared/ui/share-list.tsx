import type { ReactNode } from 'react';
import type { Currency, Share } from '../domain';
import { Badge } from './badge';
import { Money } from './money';
import styles from './share-list.module.css';

/** Who has paid what of their share. */
export function ShareList({
  shares,
  currency,
}: {
  shares: (Share & { name: string })[];
  currency: Currency;
}): ReactNode {
  return (
    <ul className={styles.shares} aria-label="Shares">
      {shares.map(({ passengerId, name, amount, paid }) => (
        <li key={passengerId}>
          <strong>{name}</strong>{' '}
          {paid >= amount ? (
            <Badge tone="success">{amount === 0 ? 'Nothing to pay' : 'Paid'}</Badge>
          ) : (
            <span>
              <Money amount={amount - paid} currency={currency} /> to go
            </span>
          )}{' '}
          <span className={styles.bar}>
            <span style={{ width: `${amount ? (100 * Math.max(0, paid)) / amount : 100}%` }} />
          </span>
          <small>
            <Money amount={paid} currency={currency} /> paid of{' '}
            <Money amount={amount} currency={currency} />
          </small>
        </li>
      ))}
    </ul>
  );
}
