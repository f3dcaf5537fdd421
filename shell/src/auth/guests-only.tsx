import { messages, paths } from '@gangway/shared/contract';
import { useSession } from '@gangway/shared/platform';
import { useEffect, useState, type ReactNode } from 'react';
import { Navigate, Outlet, useLocation } from 'react-router-dom';
import { endSession, useParting } from '../session/session';

export function GuestsOnly(): ReactNode {
  const viewer = useSession((session) => session.viewer);
  const keepsPlace = useParting((parting) => parting.keepsPlace);
  const { pathname, search } = useLocation();
  const [pageOwnerId, setPageOwnerId] = useState(viewer?.id);

  useEffect(() => {
    if (viewer && viewer.role !== 'guest') {
      endSession({ notice: messages.insufficientPermission, keepsPlace: false });
    }
  }, [viewer]);

  if (!viewer) {
    const state = keepsPlace ? { askedFor: pathname + search } : null;
    return <Navigate to={paths.signIn} state={state} replace />;
  }
  // Another tab has signed in as someone else, whom a refusal of this booking would sign out.
  if (viewer.id !== pageOwnerId) {
    if (pathname !== paths.firstBooking) return <Navigate to={paths.firstBooking} replace />;
    setPageOwnerId(viewer.id);
  }
  return viewer.role === 'guest' && <Outlet key={viewer.id} />;
}
