import type { BookingSummary } from '@gangway/shared/domain';
import { useEffect, useLayoutEffect, type ReactNode } from 'react';
import { Navigate, Outlet, useParams } from 'react-router-dom';
import { OpeningDialogs } from '../dialogs/opening-dialogs';
import { RequestedDialog } from '../dialogs/requested-dialog';
import { rememberBrand } from '../layout/brand-look';
import { Frame } from '../layout/frame';
import { ForOffline } from '../offline/for-offline';
import { preloadSlotsWhenIdle } from '../remotes/preload';
import { useReleaseMap } from '../remotes/release-map';
import { DraftSender } from '../session/draft-sender';
import { SideMenu } from './booking-menu';
import { BookingNotices } from './booking-notices';
import { CheckoutHost } from './checkout-host';
import { Footer } from './footer';
import { homePageOf } from './home-page';
import { TopMenu } from './top-menu';
import { UnopenedBooking, useIsLanding } from './unopened-booking';
import { useBooking, useBookingUpkeep } from './use-booking';

function OpenBooking({ summary }: { summary: BookingSummary }) {
  const { booking } = summary;
  const isLanding = useIsLanding();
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
        <DraftSender />
        <CheckoutHost booking={booking}>
          <Outlet />
        </CheckoutHost>
      </Frame>
      <OpeningDialogs summary={summary} />
      <RequestedDialog />
      <ForOffline summary={summary} />
    </>
  );
}

export function BookingArea(): ReactNode {
  const { summary, ...load } = useBooking(useParams().reference);
  return summary ? (
    <OpenBooking key={summary.booking.id} summary={summary} />
  ) : (
    <UnopenedBooking {...load} />
  );
}

export function FirstBooking(): ReactNode {
  const { summary, ...load } = useBooking(undefined);
  return summary ? (
    <Navigate to={homePageOf(summary.booking.reference)} replace />
  ) : (
    <UnopenedBooking {...load} />
  );
}
