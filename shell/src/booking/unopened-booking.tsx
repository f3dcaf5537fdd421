import { generalMessages } from '@gangway/shared/contract';
import { t, type Booking } from '@gangway/shared/domain';
import { ApiError, bus, useSession } from '@gangway/shared/platform';
import { Button, Card, EmptyState, Skeleton } from '@gangway/shared/ui';
import { UserMinus } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { useLocation, useMatch, useParams } from 'react-router-dom';
import { lastBrand } from '../layout/brand-look';
import { Frame } from '../layout/frame';
import { LoadFailure } from '../layout/load-failure';
import { preloadSlotsAt } from '../remotes/preload';
import { TripList } from './trip-list';
import { loadTrips } from './trips';
import type { BookingLoad } from './use-booking';

const LIST_RETRY_MS = 10_000;

export function useIsLanding(): boolean {
  return useMatch('/booking/:reference/landing?') !== null;
}

function Removed() {
  useEffect(() => {
    const timer = setInterval(load, LIST_RETRY_MS);
    function load() {
      void loadTrips().then((isLoaded) => isLoaded && clearInterval(timer));
    }
    load();
    return () => clearInterval(timer);
  }, []);
  return (
    <EmptyState icon={UserMinus} title={generalMessages.noLongerOnBooking}>
      <p role="alert">
        {t(
          'Your place has been taken back. If you did not expect that, please ask the lead passenger.',
        )}
      </p>
    </EmptyState>
  );
}

function OtherTrips({ trips }: { trips: Booking[] }) {
  return (
    <Card title={trips.length > 0 ? t('My Trips') : undefined}>
      {trips.length > 0 && <TripList trips={trips} />}
      <Button look="secondary" onClick={() => bus.emit('sign-out:requested')}>
        {t('Sign out')}
      </Button>
    </Card>
  );
}

/** The page while a booking loads, and when it will not: why, and where else the guest can go. */
export function UnopenedBooking({ obstacle, retry }: Omit<BookingLoad, 'summary'>): ReactNode {
  const isLanding = useIsLanding();
  const { pathname } = useLocation();
  const reference = useParams().reference?.trim().toUpperCase();
  const trips = useSession((session) => session.trips);
  useEffect(() => preloadSlotsAt(pathname), [pathname]);
  return (
    <Frame brand={lastBrand() ?? undefined} width={isLanding || obstacle ? 'medium' : 'with-menu'}>
      {!obstacle && <Skeleton />}
      {obstacle === 'removed' && <Removed />}
      {obstacle === 'unreachable' && (
        <LoadFailure message={new ApiError(0).message} onRetry={retry} />
      )}
      {obstacle && <OtherTrips trips={trips.filter((trip) => trip.reference !== reference)} />}
    </Frame>
  );
}
