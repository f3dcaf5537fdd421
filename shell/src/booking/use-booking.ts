import { bookingFromWire, messages, type WireBooking } from '@gangway/shared/contract';
import type { BookingSummary } from '@gangway/shared/domain';
import {
  ApiError,
  api,
  bus,
  loadBooking,
  sessionStore,
  useSession,
} from '@gangway/shared/platform';
import { useEffect, useRef, useState } from 'react';
import { useLocation } from 'react-router-dom';
import { endSession } from '../session/session';
import { onReturn } from './on-return';

const RETRY_WAITS_MS = [400, 1200];

function isTemporary(error: unknown): boolean {
  return error instanceof ApiError && error.isTemporary;
}

async function loadWithRetries(reference: string | undefined, signal: AbortSignal) {
  for (const wait of RETRY_WAITS_MS) {
    try {
      return await loadBooking(reference, signal);
    } catch (error) {
      if (!isTemporary(error)) throw error;
    }
    await new Promise((resolve) => setTimeout(resolve, wait));
    signal.throwIfAborted();
  }
  return loadBooking(reference, signal);
}

function reasonFor(error: unknown): string {
  if (!(error instanceof ApiError)) return messages.unexpectedError;
  if (error.code === 'NO_AVAILABLE_BOOKINGS') return messages.noBookings;
  return error.status === 400 ? messages.invalidBooking : messages.unexpectedError;
}

export interface BookingLoad {
  /** Null until the booking that was asked for is in the store. */
  summary: BookingSummary | null;
  /** Set when the server could not be reached. */
  retry: (() => void) | null;
}

/** Loads a booking; without a reference, the next trip. If the server refuses, the session ends. */
export function useBooking(reference: string | undefined): BookingLoad {
  const [firstTrip, setFirstTrip] = useState<string>();
  const [unreachable, setUnreachable] = useState<{ reference?: string } | null>(null);
  const wanted = reference?.trim().toUpperCase() ?? firstTrip;
  const summary = useSession((session) =>
    session.summary?.booking.reference === wanted ? session.summary : null,
  );
  const isUnreachable = unreachable !== null && unreachable.reference === reference;
  const needsLoading = !summary && !isUnreachable;

  useEffect(() => {
    if (!needsLoading) return;
    const leaving = new AbortController();
    loadWithRetries(reference, leaving.signal).then(
      ({ booking }) => setFirstTrip(booking.reference),
      (error: unknown) => {
        if (leaving.signal.aborted) return;
        if (isTemporary(error)) setUnreachable({ reference });
        else endSession({ notice: reasonFor(error), keepsPlace: false });
      },
    );
    return () => leaving.abort();
  }, [reference, needsLoading]);

  return { summary, retry: isUnreachable ? () => setUnreachable(null) : null };
}

async function loadTrips() {
  const { viewer } = sessionStore.getState();
  const { data } = await api.get<{ data: WireBooking[] }>('/v2/gv/booking');
  if (viewer === sessionStore.getState().viewer) {
    sessionStore.setState({ trips: data.map(bookingFromWire) });
  }
}

/** Keeps the open booking and the list of trips fresh. If that fails, the page stays as it is. */
export function useBookingUpkeep(reference: string): void {
  const lastReload = useRef<Promise<unknown>>(Promise.resolve());
  useEffect(() => {
    const leaving = new AbortController();
    const reloadBooking = () => {
      lastReload.current = loadBooking(reference, leaving.signal).catch(() => undefined);
    };
    const reloadTrips = () => void loadTrips().catch(() => undefined);
    const catchUp = () => {
      if (document.hidden) return;
      reloadBooking();
      reloadTrips();
    };

    reloadTrips();
    addEventListener('online', catchUp, leaving);
    onReturn(catchUp, leaving.signal);
    const listeners = [
      bus.on('booking:changed', reloadBooking),
      bus.on('payment:completed', reloadBooking),
    ];
    return () => {
      leaving.abort();
      for (const stopListening of listeners) stopListening();
    };
  }, [reference]);

  // The office may have changed the booking since the last page. The new one does not wait for this.
  const { pathname } = useLocation();
  const lastPage = useRef(pathname);
  useEffect(() => {
    if (lastPage.current !== pathname && navigator.onLine) {
      // A new reload discards the one under way, which may be bringing news of a payment.
      void lastReload.current.then(() => bus.emit('booking:changed'));
    }
    lastPage.current = pathname;
  }, [pathname]);
}
