import {
  balanceSchedule,
  formatDate,
  formatMoney,
  hasPassed,
  isGoingAhead,
  t,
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
    { name: t('Deposit'), due: depositDue, amount: deposit, owed: Math.max(0, deposit - paid) },
    ...balanceSchedule(account).map((part, at) => ({
      name: t('Instalment {number}', { number: at + 1 }),
      ...part,
    })),
  ];
  return (
    <Card title={t('Instalments')}>
      <Figures>
        {parts
          .filter(({ amount }) => amount > 0)
          .map(({ name, due, amount, owed }) => (
            <Fact
              key={name}
              label={t('{name}, by {date}', { name, date: formatDate(due, 'short') })}
            >
              <span className={styles.value}>
                <Money amount={amount} currency={currency} />{' '}
                {owed === 0 && <Badge tone="success">{t('Paid')}</Badge>}
                {owed > 0 && hasPassed(due, today) && <Badge tone="danger">{t('Late')}</Badge>}{' '}
                {owed > 0 && owed < amount && (
                  <span className={styles.note}>
                    {t('{amount} to go', { amount: formatMoney(owed, currency) })}
                  </span>
                )}
              </span>
            </Fact>
          ))}
      </Figures>
    </Card>
  );
}
