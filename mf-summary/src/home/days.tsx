import {
  formatDate,
  namesakesOf,
  plusDays,
  t,
  ticketNumber,
  type BookingSummary,
  type TripTime,
} from '@gangway/shared/domain';
import { Badge, Card } from '@gangway/shared/ui';
import { Ticket } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './trip.module.css';

/** The days that the catalogue describes, and those on which this guest has a seat. */
function daysOf({ booking, extras }: BookingSummary) {
  const { departure, route, passengers } = booking;
  const viewer = passengers.find(({ isViewer }) => isViewer);
  const outings = extras
    .map((extra) => ({ extra, seats: viewer ? namesakesOf(viewer, extra.purchases) : [] }))
    .filter(({ seats }) => seats.length > 0);
  return Array.from({ length: departure.durationDays + 1 }, (_, index) => {
    const date = plusDays(departure.startDate, index);
    return {
      number: index + 1,
      date,
      plan: route.days?.find(({ day }) => day === index + 1),
      outings: outings.filter(({ extra }) => extra.date === date),
    };
  }).filter(({ plan, outings: own }) => plan ?? own.length > 0);
}

export function Days({ summary, time }: { summary: BookingSummary; time: TripTime }): ReactNode {
  const days = daysOf(summary);
  if (days.length === 0 || time.stage === 'cancelled') return null;
  const isDated = time.stage !== 'on-hold';

  return (
    <Card title={t('Day by day')}>
      <ol className={styles.days}>
        {days.map(({ number, date, plan, outings }) => {
          const isToday = isDated && date === time.today;
          return (
            <li key={number} aria-current={isToday ? 'date' : undefined}>
              <span className={styles.number} aria-hidden>
                {number}
              </span>
              <div className={styles.day}>
                <p className={styles.when}>
                  {t('Day {number}', { number })}
                  {isDated && ` · ${formatDate(date, 'long').replace(/ \d{4}$/, '')}`}{' '}
                  {isToday && <Badge tone="success">{t('Today')}</Badge>}
                </p>
                {plan && <h3>{plan.title}</h3>}
                {plan?.text && <p className={styles.text}>{plan.text}</p>}
                {outings.map(({ extra, seats }) => (
                  <p key={extra.id} className={styles.outing}>
                    <Ticket />
                    <span>
                      <strong>{extra.name}</strong>{' '}
                      {extra.time ? t('time|{time}', { time: extra.time }) : t('All day')} ·{' '}
                      {t('Ticket {numbers}', { numbers: seats.map(ticketNumber).join(', ') })}
                    </span>
                  </p>
                ))}
              </div>
            </li>
          );
        })}
      </ol>
    </Card>
  );
}
