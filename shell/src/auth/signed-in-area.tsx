import { generalMessages, paths } from '@gangway/shared/contract';
import { runsTheOffice, type Role } from '@gangway/shared/domain';
import { useSession } from '@gangway/shared/platform';
import { useEffect, useState, type ReactNode } from 'react';
import { Navigate, Outlet, useLocation } from 'react-router-dom';
import { endSession, useSessionEnd } from '../session/session';

function homeOf(role: Role): string | null {
  if (runsTheOffice(role)) return paths.office;
  return role === 'guest' ? paths.firstBooking : null;
}

/** The pages under `home`, for those whose home it is. Anyone else is sent to their own. */
export function SignedInArea({ home }: { home: string }): ReactNode {
  const viewer = useSession((session) => session.viewer);
  const { keepsPlace, officePage } = useSessionEnd();
  const { pathname, search } = useLocation();
  const [pageOwnerId, setPageOwnerId] = useState(viewer?.id);

  useEffect(() => {
    if (viewer && !homeOf(viewer.role)) {
      endSession({ notice: () => generalMessages.insufficientPermission, keepsPlace: false });
    }
  }, [viewer]);

  if (!viewer) {
    const state = keepsPlace ? { askedFor: pathname + search } : null;
    return <Navigate to={paths.signIn} state={state} replace />;
  }
  const ownHome = homeOf(viewer.role);
  if (ownHome !== home) return ownHome && <Navigate to={officePage ?? ownHome} replace />;
  // Another tab has signed in as someone else, whom a refusal of this booking would sign out.
  if (viewer.id !== pageOwnerId) {
    if (pathname !== home) return <Navigate to={home} replace />;
    setPageOwnerId(viewer.id);
  }
  return <Outlet key={viewer.id} />;
}
