import type { PaymentSelection } from '@gangway/shared/domain';
import { Fact, Money } from '@gangway/shared/ui';
import type { ReactNode } from 'react';
import styles from './checkout.module.css';

/** The rows that say what will be charged. */
export function ChargeFacts({ selection }: { selection: PaymentSelection }): ReactNode {
  const { amount, fee, total, currency } = selection;
  return (
    <>
      {fee > 0 && (
        <>
          <Fact label="Amount">
            <Money amount={amount} currency={currency} />
          </Fact>
          <Fact label="Transaction fee">
            <Money amount={fee} currency={currency} />
          </Fact>
        </>
      )}
      <Fact label={fee > 0 ? 'Total' : 'Amount'}>
        <span className={styles.total}>
          <Money amount={total} currency={currency} />
        </span>
      </Fact>
    </>
  );
}
