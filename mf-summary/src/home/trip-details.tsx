import { t, type BookingSummary, type TripTime } from '@gangway/shared/domain';
import { Card } from '@gangway/shared/ui';
import type { ReactNode } from 'react';
import { Days } from './days';
import { GettingThere } from './getting-there';
import styles from './trip.module.css';

/** Where and when, day by day, and what to know. Once the trip is under way, the days come first. */
export function TripDetails({
  summary,
  time,
}: {
  summary: BookingSummary;
  time: TripTime;
}): ReactNode {
  const { booking } = summary;
  const notes =
    time.stage === 'cancelled' || time.stage === 'after'
      ? []
      : [...(booking.route.notes ?? []), ...booking.brand.guestNotes];
  const days = <Days summary={summary} time={time} />;
  return (
    <>
      {time.stage === 'under-way' && days}
      <GettingThere booking={booking} time={time} />
      {time.stage !== 'under-way' && days}
      {notes.length > 0 && (
        <Card title={t('Good to know')}>
          <ul className={styles.notes}>
            {notes.map((note, index) => (
              <li key={index}>{note}</li>
            ))}
          </ul>
        </Card>
      )}
    </>
  );
}
