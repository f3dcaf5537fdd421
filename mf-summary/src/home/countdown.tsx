import { finishDate, formatDate, t, tn, type Booking, type TripTime } from '@gangway/shared/domain';
import type { ReactNode } from 'react';
import styles from './countdown.module.css';

function headline({ departure }: Booking, { stage, daysToGo }: TripTime): string {
  if (stage === 'on-hold') return t('Your date is still open');
  if (stage === 'after') return t('Welcome home');
  if (stage === 'under-way')
    return t('Day {day} of {days}', { day: 1 - daysToGo, days: departure.durationDays + 1 });
  if (daysToGo < 2) return daysToGo === 0 ? t('You sail today') : t('You sail tomorrow');
  return tn(daysToGo, '{count} day to go', '{count} days to go');
}

function subline({ departure, isOnHold }: Booking): string {
  if (isOnHold) return t('We will count the days once it is confirmed');
  const dates = t('{start} to {finish}', {
    start: formatDate(departure.startDate, 'short'),
    finish: formatDate(finishDate(departure), 'short'),
  });
  return departure.boat ? t('{dates} · aboard {boat}', { dates, boat: departure.boat }) : dates;
}

/** The words lie below the picture, where they can be read whatever the picture is. */
export function Countdown({ booking, time }: { booking: Booking; time: TripTime }): ReactNode {
  if (time.stage === 'cancelled') return null;
  const { pictureUrl } = booking.route;
  return (
    <div className={styles.countdown}>
      {pictureUrl && <img src={pictureUrl} alt="" />}
      <p>
        <strong>{headline(booking, time)}</strong> {subline(booking)}
      </p>
    </div>
  );
}
