import { useStore } from 'zustand';
import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Booking, BookingSummary, Role } from '../domain';

export interface Viewer {
  id: number;
  role: Role;
  /** True when an admin is looking through this guest's eyes. */
  isAdminView: boolean;
}

export interface Session {
  viewer: Viewer | null;
  /** The booking that is open. */
  summary: BookingSummary | null;
  /** False while the open booking may be out of date. It can be shown then, but not paid for. */
  isFresh: boolean;
  /** When the open booking was last loaded, by this device's clock. */
  loadedAt: number | null;
  /** All the viewer's bookings, next trip first. Empty until they have loaded. */
  trips: Booking[];
}

export const sessionStore: StoreApi<Session> = createStore<Session>(() => ({
  viewer: null,
  summary: null,
  isFresh: true,
  loadedAt: null,
  trips: [],
}));

export function useSession<Slice>(select: (session: Session) => Slice): Slice {
  return useStore(sessionStore, select);
}

/** For the pages of a booking, which the shell mounts only once it has loaded. */
export function useSummary(): BookingSummary {
  const summary = useSession((session) => session.summary);
  if (!summary) throw new Error('No booking is open.');
  return summary;
}
