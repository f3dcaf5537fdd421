import { paths } from '@gangway/shared/contract';
import { connectHost } from '@gangway/shared/platform';
import { useLayoutEffect, type ReactNode } from 'react';
import { Navigate, Route, Routes, useNavigate } from 'react-router-dom';
import { ForgottenPasswordPage } from './auth/forgotten-password-page';
import { LinkPage } from './auth/link-page';
import { SignInPage } from './auth/sign-in-page';
import { SignedInArea } from './auth/signed-in-area';
import { BookingArea, FirstBooking } from './booking/booking-area';
import { LandingPage } from './booking/landing-page';
import { RemotePage } from './booking/remote-page';
import { BackClosesDialog } from './layout/back-closes-dialog';
import { lastBrand } from './layout/brand-look';
import { PublicPage } from './layout/public-page';
import { Toasts } from './layout/toasts';
import { OfficeArea } from './office/office-area';
import { HoldPage } from './remotes/following-links';
import { send } from './session/send';
import { SignOutDialog } from './session/sign-out-dialog';

export function App(): ReactNode {
  const navigate = useNavigate();
  // A layout effect, so that it comes before the effects in which pages start loading.
  useLayoutEffect(() => {
    connectHost({
      send,
      navigate: (path, options) => void navigate(path, options),
      contactAddress: () => lastBrand()?.email,
    });
  }, [navigate]);

  return (
    <>
      <HoldPage />
      <BackClosesDialog />
      <Toasts />
      <SignOutDialog />
      <Routes>
        <Route path="vp/:token?" element={<LinkPage name="ViewAsPage" />} />
        <Route path="bank-transfer/:reference" element={<PublicPage slot="bankTransfer" />} />

        <Route path={paths.signIn} element={<SignInPage />} />
        <Route path={paths.forgottenPassword} element={<ForgottenPasswordPage />} />
        <Route path={paths.resetPassword} element={<LinkPage name="NewPasswordPage" />} />
        <Route path={paths.setPassword} element={<LinkPage name="NewPasswordPage" />} />
        <Route path={paths.confirmEmail} element={<LinkPage name="ConfirmEmailPage" />} />
        <Route path="auth/*" element={<Navigate to={paths.signIn} replace />} />

        <Route path="booking" element={<SignedInArea home={paths.firstBooking} />}>
          <Route index element={<FirstBooking />} />
          <Route path=":reference" element={<BookingArea />}>
            <Route index element={<LandingPage />} />
            <Route path="landing" element={<LandingPage />} />
            <Route path="summary" element={<RemotePage slot="summary" title="Booking Summary" />} />
            <Route
              path="details"
              element={<RemotePage slot="guestList" title="Guests Details" />}
            />
            <Route
              path="details/:passenger/edit"
              element={<RemotePage slot="passengerForm" title="Passenger details" />}
            />
            <Route path="payment" element={<RemotePage slot="payment" title="Payment" />} />
            <Route path="services" element={<RemotePage slot="extras" title="Optional Extras" />} />
          </Route>
        </Route>

        {/* The key makes it forget whose page was open in a view as guest. */}
        <Route path="office" element={<SignedInArea key="office" home={paths.office} />}>
          <Route index element={<OfficeArea />} />
          <Route path="*" element={<OfficeArea />} />
        </Route>

        <Route path="*" element={<Navigate to={paths.firstBooking} replace />} />
      </Routes>
    </>
  );
}
