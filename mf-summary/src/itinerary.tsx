import { finishDate, formatDate, type Booking, type PlainDate } from '@gangway/shared/domain';
import { Anchor, Sailboat, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './itinerary.module.css';

interface StopProps {
  name: 'Start' | 'Finish';
  icon: LucideIcon;
  /** Null while the booking is on hold. */
  date: PlainDate | null;
  time: string | null;
  location: string | null;
}

function Stop({ name, icon: Icon, date, time, location }: StopProps) {
  return (
    <div className={styles.stop}>
      <span className={styles.icon}>
        <Icon />
      </span>
      <dl>
        <dt>{name} date</dt>
        <dd className={styles.date}>
          {date ? formatDate(date, 'long') : 'To be confirmed'}
          {date && time && <span className={styles.time}> at {time}</span>}
        </dd>
        {location && (
          <>
            <dt>{name} location</dt>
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
        name="Start"
        icon={Sailboat}
        date={isOnHold ? null : departure.startDate}
        time={route.startTime}
        location={route.startLocation}
      />
      <Stop
        name="Finish"
        icon={Anchor}
        date={isOnHold ? null : finishDate(departure)}
        time={route.endTime}
        location={route.endLocation}
      />
    </div>
  );
}
