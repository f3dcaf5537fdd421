import {
  counted,
  finishDate,
  formatDate,
  type Booking,
  type TripTime,
} from '@gangway/shared/domain';
import type { ReactNode } from 'react';
import styles from './countdown.module.css';

function headline({ departure }: Booking, { stage, daysToGo }: TripTime): string {
  if (stage === 'on-hold') return 'Your date is still open';
  if (stage === 'after') return 'Welcome home';
  if (stage === 'under-way') return `Day ${1 - daysToGo} of ${departure.durationDays + 1}`;
  if (daysToGo < 2) return daysToGo === 0 ? 'You sail today' : 'You sail tomorrow';
  return `${counted(daysToGo, 'day')} to go`;
}

function subline({ departure, isOnHold }: Booking): string {
  if (isOnHold) return 'We will count the days once it is confirmed';
  const dates = `${formatDate(departure.startDate, 'short')} to ${formatDate(finishDate(departure), 'short')}`;
  return departure.boat ? `${dates} · aboard ${departure.boat}` : dates;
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
