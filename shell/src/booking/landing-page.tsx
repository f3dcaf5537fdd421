import { LANDING_PATH, paths } from '@gangway/shared/contract';
import { amountRemaining, isGoingAhead, t, type Booking } from '@gangway/shared/domain';
import { navigate, usePaymentBlock, useSummary } from '@gangway/shared/platform';
import { Card, InstalmentNotice, Notice, SelectField, Skeleton } from '@gangway/shared/ui';
import type { ReactNode } from 'react';
import { useDeclaredPages } from '../remotes/declared-pages';
import { RemoteSlot } from '../remotes/remote-slot';
import { LandingMenu } from './booking-menu';
import styles from './landing-page.module.css';
import { tripDate, useTrips } from './trips';

function BookingChoice({ booking }: { booking: Booking }) {
  return (
    <SelectField
      label={t('Your booking')}
      value={booking.reference}
      onChange={(event) => navigate(paths.booking(event.target.value, 'landing'))}
    >
      {useTrips(booking).map((trip) => (
        <option key={trip.id} value={trip.reference}>
          {trip.route.name} · {tripDate(trip)} · {trip.reference}
        </option>
      ))}
    </SelectField>
  );
}

/** For a summary that has no landing page, or fails: on a phone this is the only way to the menu. */
function PlainLanding({ booking, children }: { booking: Booking; children: ReactNode }) {
  const block = usePaymentBlock();
  return (
    <Card>
      <div>
        <h1>{booking.route.country}</h1>
        <h2 className={styles.route}>{booking.route.name}</h2>
      </div>
      {!block && <InstalmentNotice booking={booking} dateStyle="medium" />}
      {isGoingAhead(booking) && amountRemaining(booking.account) === 0 && (
        <Notice tone="success">
          <strong>{t('Fully Paid')}</strong>
        </Notice>
      )}
      {children}
    </Card>
  );
}

export function LandingPage(): ReactNode {
  const summary = useSummary();
  const { booking } = summary;
  const page = useDeclaredPages().find(({ path }) => path === LANDING_PATH);
  const menu = (
    <>
      <BookingChoice booking={booking} />
      <LandingMenu summary={summary} />
    </>
  );
  const pending = (
    <>
      <Skeleton />
      <Card>{menu}</Card>
    </>
  );
  const plain = <PlainLanding booking={booking}>{menu}</PlainLanding>;

  return (
    <>
      <title>{`${booking.route.name} · ${booking.brand.name}`}</title>
      {page ? (
        <RemoteSlot slot={page} fallbacks={{ pending, failed: () => plain }}>
          {menu}
        </RemoteSlot>
      ) : (
        plain
      )}
    </>
  );
}
