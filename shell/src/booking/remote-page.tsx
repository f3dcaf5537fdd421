import { extrasMenuState } from '@gangway/shared/domain';
import { useSummary } from '@gangway/shared/platform';
import type { ReactNode } from 'react';
import { Navigate } from 'react-router-dom';
import { RemoteSlot } from '../remotes/remote-slot';
import type { SlotName } from '../remotes/slots';
import { homePageOf } from './home-page';

export function RemotePage({ slot, title }: { slot: SlotName; title: string }): ReactNode {
  const summary = useSummary();
  const { reference, brand } = summary.booking;
  if (slot === 'extras' && extrasMenuState(summary) === 'hidden') {
    return <Navigate to={homePageOf(reference)} replace />;
  }
  return (
    <>
      <title>{`${title} · ${brand.name}`}</title>
      <RemoteSlot name={slot} />
    </>
  );
}
