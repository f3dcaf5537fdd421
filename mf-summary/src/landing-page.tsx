import { useSummary } from '@gangway/shared/platform';
import { Card, Stack } from '@gangway/shared/ui';
import type { ReactNode } from 'react';
import { Countdown } from './home/countdown';
import { Notices } from './home/notices';
import { ToDo } from './home/to-do';
import { TripDetails } from './home/trip-details';
import styles from './home/trip.module.css';
import { useTripTime } from './home/use-trip-time';

/** A phone's home page. Its children are the shell's menu. */
export default function LandingPage({ children }: { children?: ReactNode }): ReactNode {
  const summary = useSummary();
  const { booking } = summary;
  const time = useTripTime(booking);
  return (
    <Stack>
      <Card>
        <div>
          <h1>{booking.route.country}</h1>
          <h2 className={styles.route}>{booking.route.name}</h2>
        </div>
        <Notices booking={booking} time={time} />
        <Countdown booking={booking} time={time} />
        <ToDo summary={summary} time={time} dateStyle="medium" />
      </Card>
      <Card>{children}</Card>
      <TripDetails summary={summary} time={time} />
    </Stack>
  );
}
