import type { PaymentSelection } from '@gangway/shared/domain';
import { Fact, Money } from '@gangway/shared/ui';
import type { ReactNode } from 'react';
import styles from './checkout.module.css';

/** The row that says what will be charged. */
export function ChargeFacts({ selection }: { selection: PaymentSelection }): ReactNode {
  const { total, currency, feeDescription } = selection;
  return (
    <Fact label="Amount">
      <span className={styles.total}>
        <Money amount={total} currency={currency} />
      </span>
      {feeDescription && <span className={styles.fee}>{feeDescription}</span>}
    </Fact>
  );
}
