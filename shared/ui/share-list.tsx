import type { ReactNode } from 'react';
import { t, type Currency, type Share } from '../domain';
import { Badge } from './badge';
import { Money } from './money';
import styles from './share-list.module.css';
import { tx } from './tx';

/** Who has paid what of their share. */
export function ShareList({
  shares,
  currency,
}: {
  shares: (Share & { name: string })[];
  currency: Currency;
}): ReactNode {
  return (
    <ul className={styles.shares} aria-label={t('Shares')}>
      {shares.map(({ passengerId, name, amount, paid }) => (
        <li key={passengerId}>
          <strong>{name}</strong>{' '}
          {paid >= amount ? (
            <Badge tone="success">{amount === 0 ? t('Nothing to pay') : t('Paid')}</Badge>
          ) : (
            <span>
              {tx('{amount} to go', {
                amount: <Money amount={amount - paid} currency={currency} />,
              })}
            </span>
          )}{' '}
          <span className={styles.bar}>
            <span style={{ width: `${amount ? (100 * Math.max(0, paid)) / amount : 100}%` }} />
          </span>
          <small>
            {tx('{paid} paid of {share}', {
              paid: <Money amount={paid} currency={currency} />,
              share: <Money amount={amount} currency={currency} />,
            })}
          </small>
        </li>
      ))}
    </ul>
  );
}
