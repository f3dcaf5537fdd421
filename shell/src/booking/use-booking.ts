import { NO_LONGER_ON_BOOKING, generalMessages } from '@gangway/shared/contract';
import { tripTime, type Booking, type BookingSummary } from '@gangway/shared/domain';
import { ApiError, loadBooking, sessionStore, useSession } from '@gangway/shared/platform';
import { useEffect, useRef, useState } from 'react';
import { useLocation } from 'react-router-dom';
import { forgetBooking, keptTrips, showKept } from '../offline/kept-bookings';
import { endSession } from '../session/session';
import { keepFresh, retryWait } from './keep-fresh';
import { onReturn } from './on-return';

/** The guest sees a page that is loading until the tries after these waits have failed too. */
const QUIET_WAITS_MS = [400, 1200];

/** After this the copy on the device is better than a skeleton. */
const PATIENCE_MS = 3000;
/** The service worker has waited as long for the page itself, and the guest should not wait twice. */
const hasWaited = Boolean(navigator.serviceWorker?.controller) && performance.now() > PATIENCE_MS;

function reasonFor(error: unknown): string {
  if (error instanceof ApiError && error.code === 'NO_AVAILABLE_BOOKINGS') {
    return generalMessages.noBookings;
  }
  const isInvalid = error instanceof ApiError && error.status === 400;
  return isInvalid ? generalMessages.invalidBooking : new ApiError(500).message;
}

/** Ends when the time is up, or sooner if there is reason to think that the signal is back. */
async function pause(ms: number, leaving: AbortSignal): Promise<void> {
  const over = new AbortController();
  await new Promise((resolve) => {
    setTimeout(resolve, ms);
    addEventListener('online', resolve, over);
    leaving.addEventListener('abort', resolve, over);
    onReturn(() => resolve(null), over.signal);
  });
  over.abort();
}

/** What keeps a booking from opening, while the guest stays signed in. */
type Obstacle = 'unreachable' | 'removed';

export interface BookingLoad {
  /** Null until the booking that was asked for is in the store. */
  summary: BookingSummary | null;
  obstacle: Obstacle | null;
  retry: () => void;
}

/**
 * Loads a booking; without a reference, the next trip. It tries for as long as the server cannot be
 * reached. If the server refuses a booking that was never the guest's, the session ends.
 */
export function useBooking(reference: string | undefined): BookingLoad {
  const [firstTrip, setFirstTrip] = useState<string>();
  const [met, setMet] = useState<{ reference?: string; obstacle: Obstacle } | null>(null);
  const [presses, setPresses] = useState(0);
  const wanted = reference?.trim().toUpperCase() ?? firstTrip;
  const summary = useSession((session) =>
    session.summary?.booking.reference === wanted ? session.summary : null,
  );
  const needsLoading = !summary;

  useEffect(() => {
    if (!needsLoading) return;
    const leaving = new AbortController();
    const { signal } = leaving;
    const { viewer } = sessionStore.getState();
    const asked = reference?.trim().toUpperCase();
    const showCopy = () => setFirstTrip(showKept(asked));
    // Last year's trip is no stand-in for a next one that the device has not seen.
    const isPast = (trip?: Booking) => trip && tripTime(trip, new Date()).stage === 'after';
    const patience = setTimeout(
      () => (asked || !isPast(keptTrips()[0])) && showCopy(),
      hasWaited ? 500 : PATIENCE_MS,
    );

    async function load() {
      for (let tries = 1; !signal.aborted; tries += 1) {
        try {
          return setFirstTrip((await loadBooking(reference, signal)).booking.reference);
        } catch (error) {
          // The refusal of a view as guest must not sign out the clerk who has taken its place.
          if (signal.aborted || viewer?.id !== sessionStore.getState().viewer?.id) return;
          if (error instanceof ApiError && error.code === NO_LONGER_ON_BOOKING) {
            clearTimeout(patience);
            forgetBooking(asked);
            return setMet({ reference, obstacle: 'removed' });
          }
          if (!(error instanceof ApiError && error.isTemporary)) {
            return endSession({ notice: () => reasonFor(error), keepsPlace: false });
          }
        }
        showCopy();
        if (tries === QUIET_WAITS_MS.length + 1) setMet({ reference, obstacle: 'unreachable' });
        await pause(QUIET_WAITS_MS[tries - 1] ?? retryWait(tries), signal);
      }
    }
    void load();
    return () => {
      clearTimeout(patience);
      leaving.abort();
      setMet(null);
    };
  }, [reference, needsLoading, presses]);

  const obstacle = met && met.reference === reference ? met.obstacle : null;
  return { summary, obstacle, retry: () => setPresses(presses + 1) };
}

/** Keeps the open booking and the list of trips fresh. */
export function useBookingUpkeep(reference: string): void {
  const reload = useRef<() => void>(null);
  useEffect(() => {
    const leaving = new AbortController();
    reload.current = keepFresh(reference, leaving.signal);
    return () => leaving.abort();
  }, [reference]);

  // The office may have changed the booking since the last page. The new one does not wait for this.
  const { pathname } = useLocation();
  const lastPage = useRef(pathname);
  useEffect(() => {
    if (lastPage.current !== pathname && navigator.onLine) reload.current?.();
    lastPage.current = pathname;
  }, [pathname]);
}
