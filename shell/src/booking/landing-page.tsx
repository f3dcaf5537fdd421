import { paths } from '@gangway/shared/contract';
import { amountRemaining, isGoingAhead } from '@gangway/shared/domain';
import { navigate, usePaymentBlock, useSummary } from '@gangway/shared/platform';
import { Card, InstalmentNotice, Notice, SelectField } from '@gangway/shared/ui';
import type { ReactNode } from 'react';
import { LandingMenu } from './booking-menu';
import styles from './landing-page.module.css';
import { tripDate, useTrips } from './trips';

export function LandingPage(): ReactNode {
  const summary = useSummary();
  const { booking } = summary;
  const trips = useTrips(booking);

  const block = usePaymentBlock();
  return (
    <Card>
      <title>{`${booking.route.name} · ${booking.brand.name}`}</title>
      <div>
        <h1>{booking.route.country}</h1>
        <h2 className={styles.route}>{booking.route.name}</h2>
      </div>
      <SelectField
        label="Your booking"
        value={booking.reference}
        onChange={(event) => navigate(paths.booking(event.target.value, 'landing'))}
      >
        {trips.map((trip) => (
          <option key={trip.id} value={trip.reference}>
            {trip.route.name} · {tripDate(trip)} · {trip.reference}
          </option>
        ))}
      </SelectField>
      {!block && <InstalmentNotice booking={booking} dateStyle="medium" />}
      {isGoingAhead(booking) && amountRemaining(booking.account) === 0 && (
        <Notice tone="success">
          <strong>Fully Paid</strong>
        </Notice>
      )}
      <LandingMenu summary={summary} />
    </Card>
  );
}
