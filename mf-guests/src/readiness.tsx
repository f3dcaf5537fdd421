import { isEmptyReserved, owesTerms, t, tn, type Booking } from '@gangway/shared/domain';
import { tx } from '@gangway/shared/ui';
import type { ReactNode } from 'react';
import { useUnsentEdits } from './autosave/use-outbox';
import { isCompleteWith } from './progress';
import styles from './readiness.module.css';

/** How far the whole group has come. */
export function Readiness({ booking }: { booking: Booking }): ReactNode {
  const editsOf = useUnsentEdits();
  const passengers = booking.passengers.filter((place) => !isEmptyReserved(place));
  const ready = passengers.filter((passenger) => {
    const edits = editsOf({ bookingId: booking.id, passengerId: passenger.id });
    return isCompleteWith(edits, passenger, booking) && !owesTerms(passenger);
  }).length;
  const total = passengers.length;
  if (total < 2) return null;

  return (
    <div className={styles.readiness}>
      <p>
        {tx(tn(ready, '{share} guests is ready to sail', '{share} guests are ready to sail'), {
          share: <strong>{t('{ready} of {total}', { ready, total })}</strong>,
        })}
      </p>
      <div className={styles.bar} aria-hidden>
        {passengers.map(({ id }, index) => (
          <span key={id} className={index < ready ? styles.ready : undefined} />
        ))}
      </div>
    </div>
  );
}
