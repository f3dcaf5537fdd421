import { bookingFromWire, type WireBooking } from '@gangway/shared/contract';
import { formatDate, type Booking } from '@gangway/shared/domain';
import { api, sessionStore, useSession } from '@gangway/shared/platform';

/** False if it failed, which leaves the list as it was. */
export async function loadTrips(): Promise<boolean> {
  const { viewer } = sessionStore.getState();
  const response = await api.get<{ data: WireBooking[] }>('/v2/gv/booking').catch(() => null);
  if (!response || viewer !== sessionStore.getState().viewer) return false;
  sessionStore.setState({ trips: response.data.map(bookingFromWire) });
  return true;
}

/** The open booking stands in for the list until that has loaded. */
export function useTrips(open: Booking): Booking[] {
  const trips = useSession((session) => session.trips);
  return trips.length > 0 ? trips : [open];
}

export function tripDate({ isOnHold, isCancelled, departure }: Booking): string {
  if (isCancelled) return 'Cancelled';
  return isOnHold ? 'To be confirmed' : formatDate(departure.startDate, 'short');
}
