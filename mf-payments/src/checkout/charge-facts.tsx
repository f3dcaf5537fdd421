import { formatMoney, t, type PaymentSelection } from '@gangway/shared/domain';
import { Fact, Money } from '@gangway/shared/ui';
import type { ReactNode } from 'react';
import styles from './checkout.module.css';

/** The row that says what will be charged. */
export function ChargeFacts({ selection }: { selection: PaymentSelection }): ReactNode {
  const { total, currency, fee } = selection;
  return (
    <Fact label={t('Amount')}>
      <span className={styles.total}>
        <Money amount={total} currency={currency} />
      </span>
      {fee > 0 && (
        <span className={styles.fee}>
          {t('Includes a transaction fee of {fee}', { fee: formatMoney(fee, currency) })}
        </span>
      )}
    </Fact>
  );
}
