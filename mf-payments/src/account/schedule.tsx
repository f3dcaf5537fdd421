import {
  balanceSchedule,
  formatDate,
  formatMoney,
  hasPassed,
  isGoingAhead,
  todayIn,
  type Booking,
} from '@gangway/shared/domain';
import { Badge, Card, Fact, Money } from '@gangway/shared/ui';
import type { ReactNode } from 'react';
import { Figures } from '../figures';
import styles from './account.module.css';

/** The deposit and each instalment. Money counts for the earliest first. */
export function Schedule({ booking }: { booking: Booking }): ReactNode {
  const { account, brand } = booking;
  if (!account.instalments || !isGoingAhead(booking)) return null;
  const today = todayIn(brand.timeZone, new Date());
  const { deposit, depositDue, paid, currency } = account;
  const parts = [
    { name: 'Deposit', due: depositDue, amount: deposit, owed: Math.max(0, deposit - paid) },
    ...balanceSchedule(account).map((part, at) => ({ name: `Instalment ${at + 1}`, ...part })),
  ];
  return (
    <Card title="Instalments">
      <Figures>
        {parts
          .filter(({ amount }) => amount > 0)
          .map(({ name, due, amount, owed }) => (
            <Fact key={name} label={`${name}, by ${formatDate(due, 'short')}`}>
              <span className={styles.value}>
                <Money amount={amount} currency={currency} />{' '}
                {owed === 0 && <Badge tone="success">Paid</Badge>}
                {owed > 0 && hasPassed(due, today) && <Badge tone="danger">Late</Badge>}{' '}
                {owed > 0 && owed < amount && (
                  <span className={styles.note}>{formatMoney(owed, currency)} to go</span>
                )}
              </span>
            </Fact>
          ))}
      </Figures>
    </Card>
  );
}
