import { ApiError, bus, loadBooking, sessionStore } from '@gangway/shared/platform';
import { usePageLanguage } from '../language/page-language';
import { useIsUnreachable } from '../layout/connection-status';
import { forgetBooking } from '../offline/kept-bookings';
import { onReturn } from './on-return';
import { loadTrips } from './trips';

const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 10_000;
/** A page that is left open still learns of a friend's payment, or that its guest was removed. */
const FRESH_FOR_MS = 60_000;

/** The operator's texts come in the language in which they were asked for. */
let isInOtherLanguage = false;
usePageLanguage.subscribe(() => (isInOtherLanguage = sessionStore.getState().summary !== null));

/** How long to wait after this many failures in a row. */
export function retryWait(failures: number): number {
  return Math.min(FIRST_RETRY_MS * 2 ** (failures - 1), LONGEST_RETRY_MS);
}

/** Without a code, the response is a proxy's or a hotspot's. */
function isRefusal(error: unknown): boolean {
  return error instanceof ApiError && error.status === 400 && error.code !== undefined;
}

/**
 * Reloads the open booking whenever it may have changed, and goes on until that works.
 * Gives back a reload that first lets the one under way finish, since that may bring news.
 */
export function keepFresh(reference: string, signal: AbortSignal): () => void {
  const otherTabs = new BroadcastChannel(`booking:${reference}`);
  let underWay: Promise<void> | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let failures = 0;

  function planNext() {
    clearTimeout(timer);
    if (underWay || signal.aborted) return;
    const { isFresh } = sessionStore.getState();
    if (isFresh) failures = 0;
    useIsUnreachable.setState(failures > 0);
    // A hidden tab catches up when the guest returns to it.
    timer = setTimeout(
      () => document.hidden || reload(),
      isFresh ? FRESH_FOR_MS : retryWait(failures),
    );
  }

  function reload() {
    if (signal.aborted) return;
    clearTimeout(timer);
    isInOtherLanguage = false;
    const load = loadBooking(reference, signal)
      .then(
        () => void (sessionStore.getState().trips.length === 0 && loadTrips()),
        (error: unknown) => {
          if (underWay !== load || signal.aborted) return;
          failures += 1;
          // Without a booking in the store, the page opens it anew and says why it cannot.
          if (!isRefusal(error)) return;
          forgetBooking(reference);
          sessionStore.setState({ summary: null });
        },
      )
      .then(() => {
        if (underWay === load) underWay = undefined;
        planNext();
      });
    underWay = load;
  }

  function markStale() {
    sessionStore.setState({ isFresh: false });
  }

  function invalidate() {
    markStale();
    reload();
  }

  function invalidateInEveryTab() {
    otherTabs.postMessage(null);
    invalidate();
  }

  function catchUp() {
    if (document.hidden) return;
    reload();
    void loadTrips();
  }

  otherTabs.addEventListener('message', invalidate);
  addEventListener('offline', markStale, { signal });
  addEventListener('online', catchUp, { signal });
  onReturn(catchUp, signal);
  const listeners = [
    bus.on('booking:changed', reload),
    usePageLanguage.subscribe(catchUp),
    bus.on('booking:outdated', invalidateInEveryTab),
    bus.on('payment:completed', invalidateInEveryTab),
    // A remote may load the booking too.
    sessionStore.subscribe(({ isFresh }, before) => isFresh !== before.isFresh && planNext()),
  ];
  signal.addEventListener('abort', () => {
    for (const stopListening of listeners) stopListening();
    otherTabs.close();
    clearTimeout(timer);
    useIsUnreachable.setState(false);
    // The booking stays in the store, where nobody keeps it up to date until the guest is back.
    markStale();
  });

  void loadTrips();
  if (sessionStore.getState().isFresh && !isInOtherLanguage) planNext();
  else reload();
  return () => void Promise.resolve(underWay).then(reload);
}
