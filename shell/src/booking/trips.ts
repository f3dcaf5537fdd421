import { formatDate, type Booking } from '@gangway/shared/domain';
import { useSession } from '@gangway/shared/platform';

/** The open booking stands in for the list until that has loaded. */
export function useTrips(open: Booking): Booking[] {
  const trips = useSession((session) => session.trips);
  return trips.length > 0 ? trips : [open];
}

export function tripDate({ isOnHold, isCancelled, departure }: Booking): string {
  if (isCancelled) return 'Cancelled';
  return isOnHold ? 'To be confirmed' : formatDate(departure.startDate, 'short');
}
