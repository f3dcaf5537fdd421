import { finishDate, formatDate, t, type Booking, type PlainDate } from '@gangway/shared/domain';
import { Anchor, Sailboat, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './itinerary.module.css';

interface StopProps {
  dateLabel: string;
  locationLabel: string;
  icon: LucideIcon;
  /** Null while the booking is on hold. */
  date: PlainDate | null;
  time: string | null;
  location: string | null;
}

function Stop({ dateLabel, locationLabel, icon: Icon, date, time, location }: StopProps) {
  return (
    <div className={styles.stop}>
      <span className={styles.icon}>
        <Icon />
      </span>
      <dl>
        <dt>{dateLabel}</dt>
        <dd className={styles.date}>
          {date ? formatDate(date, 'long') : t('To be confirmed')}
          {date && time && <span className={styles.time}> {t('at {time}', { time })}</span>}
        </dd>
        {location && (
          <>
            <dt>{locationLabel}</dt>
            <dd>{location}</dd>
          </>
        )}
      </dl>
    </div>
  );
}

export function Itinerary({
  booking: { departure, route, isOnHold },
}: {
  booking: Booking;
}): ReactNode {
  return (
    <div className={styles.itinerary}>
      <Stop
        dateLabel={t('Start date')}
        locationLabel={t('Start location')}
        icon={Sailboat}
        date={isOnHold ? null : departure.startDate}
        time={route.startTime}
        location={route.startLocation}
      />
      <Stop
        dateLabel={t('Finish date')}
        locationLabel={t('Finish location')}
        icon={Anchor}
        date={isOnHold ? null : finishDate(departure)}
        time={route.endTime}
        location={route.endLocation}
      />
    </div>
  );
}
