import { LANDING_PATH, isBookingPage, paths } from '@gangway/shared/contract';
import { connectHost, watcher } from '@gangway/shared/platform';
import { useEffect, useLayoutEffect, type ReactNode } from 'react';
import { Navigate, Route, Routes, useNavigate } from 'react-router-dom';
import { LinkPage } from './auth/link-page';
import { SignInPage } from './auth/sign-in-page';
import { SignedInArea } from './auth/signed-in-area';
import { BookingArea, FirstBooking } from './booking/booking-area';
import { LandingPage } from './booking/landing-page';
import { RemotePage, UnknownBookingPage } from './booking/remote-page';
import { usePageLanguage } from './language/page-language';
import { BackClosesDialog } from './layout/back-closes-dialog';
import { lastBrand } from './layout/brand-look';
import { PublicPage } from './layout/public-page';
import { Toasts } from './layout/toasts';
import { OfficeArea } from './office/office-area';
import { useDeclaredPages } from './remotes/declared-pages';
import { HoldPage } from './remotes/following-links';
import { UnknownPage } from './remotes/unknown-page';
import { send } from './session/send';
import { SignOutDialog } from './session/sign-out-dialog';
import { siteConfig } from './site-config';

export function App(): ReactNode {
  const navigate = useNavigate();
  const pages = useDeclaredPages();
  usePageLanguage();
  // A layout effect, so that it comes before the effects in which pages start loading.
  useLayoutEffect(() => {
    connectHost({
      send,
      navigate: (path, options) => void navigate(path, options),
      contactAddress: () => lastBrand()?.email,
    });
  }, [navigate]);
  useEffect(
    () => watcher()?.used('mount', { remote: 'shell', id: siteConfig.releases.shell?.id ?? '' }),
    [],
  );

  return (
    <>
      <HoldPage />
      <BackClosesDialog />
      <Toasts />
      <SignOutDialog />
      <Routes>
        <Route path="vp/:token?" element={<LinkPage name="ViewAsPage" />} />
        {pages
          .filter(({ path }) => !isBookingPage(path))
          .map((page) => (
            <Route
              key={page.path}
              path={page.path}
              element={<PublicPage key={page.path} page={page} />}
            />
          ))}

        <Route path={paths.signIn} element={<SignInPage />} />
        <Route path={paths.forgottenPassword} element={<LinkPage name="ForgottenPasswordPage" />} />
        <Route path={paths.signInLink} element={<LinkPage name="SignInLinkPage" />} />
        <Route path={paths.resetPassword} element={<LinkPage name="NewPasswordPage" />} />
        <Route path={paths.setPassword} element={<LinkPage name="NewPasswordPage" />} />
        <Route path={paths.confirmEmail} element={<LinkPage name="ConfirmEmailPage" />} />
        <Route path="auth/*" element={<Navigate to={paths.signIn} replace />} />

        <Route path="booking" element={<SignedInArea home={paths.firstBooking} />}>
          <Route index element={<FirstBooking />} />
          <Route path=":reference" element={<BookingArea />}>
            <Route index element={<LandingPage />} />
            <Route path="landing" element={<LandingPage />} />
            {pages
              .filter(({ path }) => isBookingPage(path) && path !== LANDING_PATH)
              .map((page) => (
                <Route key={page.path} path={page.path} element={<RemotePage page={page} />} />
              ))}
            <Route path="*" element={<UnknownBookingPage />} />
          </Route>
        </Route>

        {/* The key makes it forget whose page was open in a view as guest. */}
        <Route path="office" element={<SignedInArea key="office" home={paths.office} />}>
          <Route index element={<OfficeArea />} />
          <Route path="*" element={<OfficeArea />} />
        </Route>

        <Route index element={<Navigate to={paths.firstBooking} replace />} />
        <Route path="*" element={<UnknownPage instead={paths.firstBooking} />} />
      </Routes>
    </>
  );
}
