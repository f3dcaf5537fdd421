import { t, type Booking } from '@gangway/shared/domain';
import { useSession } from '@gangway/shared/platform';
import { Card, PageHeading } from '@gangway/shared/ui';
import type { ReactNode } from 'react';
import { BackToGuests } from './back-to-guests';
import styles from './place-heading.module.css';

interface PlaceHeadingProps {
  booking: Booking;
  /** Stays in view at the top of the screen, where a phone's keyboard cannot cover it. */
  status?: ReactNode;
  children: ReactNode;
}

/** The first card of a passenger's page, for use in a `Stack`. */
export function PlaceHeading({ booking, status, children }: PlaceHeadingProps): ReactNode {
  const isAdminView = useSession((session) => session.viewer?.isAdminView);
  return (
    <>
      <div className={styles.bar} data-below-countdown={isAdminView || undefined}>
        <BackToGuests reference={booking.reference} />
        {status}
      </div>
      <Card className={styles.card}>
        <PageHeading title={t('Guests Details')} route={booking.route} />
        {children}
      </Card>
    </>
  );
}
