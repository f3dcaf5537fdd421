import { useSummary } from '@gangway/shared/platform';
import { Card, Notice, PageHeading } from '@gangway/shared/ui';
import type { ReactNode } from 'react';
import styles from './guest-list.module.css';
import { GuestRow } from './guest-row';
import { Readiness } from './readiness';

export default function GuestList(): ReactNode {
  const { booking } = useSummary();
  return (
    <Card>
      <PageHeading title="Guests Details" route={booking.route} />
      {!booking.isCancelled && (
        <>
          <Notice tone="info">
            Every guest needs a unique email address. Only children and guests reached through the
            lead can do without.
          </Notice>
          <Readiness booking={booking} />
        </>
      )}
      <ul className={styles.list} aria-label="Guests">
        {booking.passengers.map((passenger, index) => (
          <GuestRow key={passenger.id} booking={booking} passenger={passenger} number={index + 1} />
        ))}
      </ul>
    </Card>
  );
}
