import { messages, paths } from '@gangway/shared/contract';
import { useSession } from '@gangway/shared/platform';
import { useEffect, type ReactNode } from 'react';
import { Navigate, Outlet, useLocation } from 'react-router-dom';
import { endSession, useParting } from '../session/session';

export function GuestsOnly(): ReactNode {
  const viewer = useSession((session) => session.viewer);
  const keepsPlace = useParting((parting) => parting.keepsPlace);
  const { pathname, search } = useLocation();

  useEffect(() => {
    if (viewer && viewer.role !== 'guest') {
      endSession({ notice: messages.insufficientPermission, keepsPlace: false });
    }
  }, [viewer]);

  if (!viewer) {
    const state = keepsPlace ? { askedFor: pathname + search } : null;
    return <Navigate to={paths.signIn} state={state} replace />;
  }
  return viewer.role === 'guest' && <Outlet key={viewer.id} />;
}
