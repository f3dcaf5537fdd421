import type { Booking } from '@gangway/shared/domain';
import { Link } from '@gangway/shared/platform';
import type { ReactNode } from 'react';
import { homePageOf } from './home-page';
import styles from './top-menu.module.css';
import { tripDate } from './trips';

interface TripListProps {
  trips: Booking[];
  openId?: number;
  onChoose?: () => void;
}

export function TripList({ trips, openId, onChoose }: TripListProps): ReactNode {
  return (
    <ul className={styles.trips}>
      {trips.map((trip) => (
        <li key={trip.id}>
          <Link
            to={homePageOf(trip.reference)}
            className={styles.trip}
            aria-current={trip.id === openId || undefined}
            onClick={onChoose}
          >
            <span>{trip.brand.label}</span>
            <strong>{trip.route.name}</strong>
            <span>
              {tripDate(trip)} · {trip.reference}
            </span>
          </Link>
        </li>
      ))}
    </ul>
  );
}
