import { accountMessages, paths, type TokenPair } from '@gangway/shared/contract';
import { runsTheOffice } from '@gangway/shared/domain';
import { bus, drafts, sessionStore, toast, type Viewer } from '@gangway/shared/platform';
import { create } from 'zustand';
import { forgetBrand, applyBrand } from '../layout/brand-look';
import { forgetDevice } from '../offline/kept-bookings';
import { reportMissedSignOuts, reportSignOut } from './report-sign-out';
import { adminViewEnd, claimsOf, clearTokens, readTokens, saveTokens } from './token-store';

interface SessionEnd {
  /** What the sign-in page says about it, in the language of the moment. */
  notice: (() => string) | null;
  /** Whether the next sign-in comes back to the page that was open. */
  keepsPlace: boolean;
  /** Where a clerk goes back to from a view as guest. */
  officePage?: string;
}

const NO_SESSION_END: SessionEnd = { notice: null, keepsPlace: true };

/** How the last session ended. */
export const useSessionEnd = create<SessionEnd>(() => NO_SESSION_END);

/** True while a sign-out waits for drafts to be sent or given up. */
export const useIsSigningOut = create<boolean>(() => false);

function storedViewer(): Viewer | null {
  const claims = claimsOf(readTokens()?.token ?? '');
  return (
    claims && { id: Number(claims.sub), role: claims.group, isAdminView: claims.adminView === 1 }
  );
}

function become(viewer: Viewer | null, sessionEnd = NO_SESSION_END): void {
  if (sessionStore.getState().viewer) bus.emit('session:ended');
  useSessionEnd.setState(sessionEnd);
  useIsSigningOut.setState(false);
  sessionStore.setState({ viewer, summary: null, trips: [] });
}

function discardDrafts(): void {
  for (const key of drafts.keys()) drafts.discard(key);
}

export function startSession(tokens: TokenPair): void {
  saveTokens(tokens);
  become(storedViewer());
}

/**
 * Ends the session here, on the server and in the other tabs. Unsent drafts are kept.
 * A view as guest gives way to the clerk who is signed in beneath it.
 */
export function endSession(sessionEnd: SessionEnd): void {
  const { viewer, summary } = sessionStore.getState();
  // A late failure must not end the session that this tab has fallen back on.
  if (!viewer) return;
  const sessionId = claimsOf(readTokens()?.token ?? '')?.sid;
  if (viewer.isAdminView) discardDrafts();
  else forgetDevice();
  forgetBrand();
  clearTokens();
  if (sessionId) reportSignOut(sessionId);

  const beneath = storedViewer();
  if (!beneath || !runsTheOffice(beneath.role)) return become(null, sessionEnd);
  const officePage = summary ? paths.officeBooking(summary.booking.reference) : undefined;
  become(beneath, { notice: null, keepsPlace: false, officePage });
  if (sessionEnd.notice) toast.success(accountMessages.viewAsEnded);
}

/** The guest's own choice, perhaps on a borrowed device, so nothing of theirs stays behind. */
export function discardAndSignOut(): void {
  discardDrafts();
  endSession({ notice: null, keepsPlace: false });
}

/** What every Sign out button does. With drafts on the device, `SignOutDialog` takes over. */
export function signOut(): void {
  if (drafts.keys().length > 0) useIsSigningOut.setState(true);
  else discardAndSignOut();
}

function isClerkSigningOut({ key, oldValue, newValue }: StorageEvent): boolean {
  const former = key === 'token' && !newValue ? claimsOf(oldValue ?? '') : null;
  return former !== null && runsTheOffice(former.group);
}

/** Takes up the stored session, and follows what other tabs do with it. */
export function resumeSession(): void {
  become(storedViewer());
  reportMissedSignOuts();
  bus.on('sign-out:requested', signOut);
  addEventListener('storage', (event) => {
    if (adminViewEnd() && isClerkSigningOut(event)) {
      return endSession({ notice: () => accountMessages.viewAsEnded, keepsPlace: false });
    }
    const viewer = storedViewer();
    if (adminViewEnd() || viewer?.id === sessionStore.getState().viewer?.id) return;
    applyBrand(null);
    become(viewer, { notice: null, keepsPlace: false });
  });
}
