import { callApi } from '@gangway/shared/client';
import { bookingFromWire, listBookingsCall } from '@gangway/shared/contract';
import { formatDate, t, type Booking } from '@gangway/shared/domain';
import { sessionStore, useSession } from '@gangway/shared/platform';
import { keptTrips } from '../offline/kept-bookings';

/** False if it failed, which leaves the list as it was. */
export async function loadTrips(): Promise<boolean> {
  const { viewer } = sessionStore.getState();
  const response = await callApi(listBookingsCall).catch(() => null);
  if (!response || viewer !== sessionStore.getState().viewer) return false;
  sessionStore.setState({ trips: response.data.map(bookingFromWire) });
  return true;
}

/** What the device has kept stands in for the list until that has loaded. */
export function useTrips(open: Booking): Booking[] {
  const trips = useSession((session) => session.trips);
  if (trips.length > 0) return trips;
  const kept = keptTrips();
  return kept.some(({ id }) => id === open.id) ? kept : [open];
}

export function tripDate({ isOnHold, isCancelled, departure }: Booking): string {
  if (isCancelled) return t('Cancelled');
  return isOnHold ? t('To be confirmed') : formatDate(departure.startDate, 'short');
}
