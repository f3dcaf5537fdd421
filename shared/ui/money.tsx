import type { ReactNode } from 'react';
import { formatMoney, type Currency, type MinorUnits } from '../domain';
import styles from './money.module.css';

/** An amount that never breaks across lines. */
export function Money({ amount, currency }: { amount: MinorUnits; currency: Currency }): ReactNode {
  return <span className={styles.money}>{formatMoney(amount, currency)}</span>;
}
