import { extrasMenuState } from '@gangway/shared/domain';
import { useSummary } from '@gangway/shared/platform';
import type { ReactNode } from 'react';
import { Navigate } from 'react-router-dom';
import { NeedsSignal } from '../offline/needs-signal';
import { translated, type DeclaredPage } from '../remotes/declared-pages';
import { RemoteSlot } from '../remotes/remote-slot';
import { UnknownPage } from '../remotes/unknown-page';
import { homePageOf } from './home-page';

export function RemotePage({ page }: { page: DeclaredPage }): ReactNode {
  const summary = useSummary();
  const { reference, brand } = summary.booking;
  if (page.menu?.status === 'extras' && extrasMenuState(summary) === 'hidden') {
    return <Navigate to={homePageOf(reference)} replace />;
  }
  return (
    <>
      <title>{`${translated(page).title} · ${brand.name}`}</title>
      {summary.isKept && page.path.includes(':passenger') ? (
        <NeedsSignal reference={reference} />
      ) : (
        <RemoteSlot slot={page} />
      )}
    </>
  );
}

export function UnknownBookingPage(): ReactNode {
  return <UnknownPage instead={homePageOf(useSummary().booking.reference)} />;
}
