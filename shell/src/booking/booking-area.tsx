import { messages } from '@gangway/shared/contract';
import type { BookingSummary } from '@gangway/shared/domain';
import { drafts } from '@gangway/shared/platform';
import { Skeleton } from '@gangway/shared/ui';
import { useEffect, useLayoutEffect, useState, type ReactNode } from 'react';
import { Navigate, Outlet, useLocation, useMatch, useParams } from 'react-router-dom';
import { OpeningDialogs } from '../dialogs/opening-dialogs';
import { RequestedDialog } from '../dialogs/requested-dialog';
import { lastBrand, rememberBrand } from '../layout/brand-look';
import { Frame } from '../layout/frame';
import { LoadFailure } from '../layout/load-failure';
import { BackgroundSlot } from '../remotes/background-slot';
import { preloadSlotsAt, preloadSlotsWhenIdle } from '../remotes/preload';
import { useReleaseMap } from '../remotes/release-map';
import { SideMenu } from './booking-menu';
import { BookingNotices } from './booking-notices';
import { CheckoutHost } from './checkout-host';
import { Footer } from './footer';
import { homePageOf } from './home-page';
import { TopMenu } from './top-menu';
import { useBooking, useBookingUpkeep, type BookingLoad } from './use-booking';

function useIsLanding(): boolean {
  return useMatch('/booking/:reference/landing?') !== null;
}

function Waiting({ retry }: Pick<BookingLoad, 'retry'>) {
  const isLanding = useIsLanding();
  const { pathname } = useLocation();
  useEffect(() => preloadSlotsAt(pathname), [pathname]);
  return (
    <Frame brand={lastBrand() ?? undefined} width={isLanding || retry ? 'medium' : 'with-menu'}>
      {retry ? <LoadFailure message={messages.networkFailure} onRetry={retry} /> : <Skeleton />}
    </Frame>
  );
}

function OpenBooking({ summary }: { summary: BookingSummary }) {
  const { booking } = summary;
  const isLanding = useIsLanding();
  const [hadDrafts] = useState(() => drafts.keys().length > 0);
  useBookingUpkeep(booking.reference);
  useLayoutEffect(() => rememberBrand(booking.brand), [booking.brand]);
  useEffect(() => {
    preloadSlotsWhenIdle();
    return useReleaseMap.subscribe(preloadSlotsWhenIdle);
  }, []);

  return (
    <>
      <Frame
        bar={<TopMenu booking={booking} isLanding={isLanding} />}
        width={isLanding ? 'medium' : 'with-menu'}
        menu={!isLanding && <SideMenu summary={summary} />}
        footer={<Footer brand={booking.brand} />}
      >
        <BookingNotices booking={booking} />
        <CheckoutHost booking={booking}>
          <Outlet />
        </CheckoutHost>
        {hadDrafts && <BackgroundSlot name="sendDrafts" />}
      </Frame>
      <OpeningDialogs summary={summary} />
      <RequestedDialog />
    </>
  );
}

export function BookingArea(): ReactNode {
  const { summary, retry } = useBooking(useParams().reference);
  return summary ? (
    <OpenBooking key={summary.booking.id} summary={summary} />
  ) : (
    <Waiting retry={retry} />
  );
}

export function FirstBooking(): ReactNode {
  const { summary, retry } = useBooking(undefined);
  return summary ? (
    <Navigate to={homePageOf(summary.booking.reference)} replace />
  ) : (
    <Waiting retry={retry} />
  );
}
