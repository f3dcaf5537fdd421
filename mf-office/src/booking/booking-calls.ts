import type { BookingChanges } from '@gangway/shared/contract';
import { api } from '@gangway/shared/platform';

export const BOOKINGS_CALL = '/v2/office/bookings';

export function bookingCall(reference: string): string {
  return `${BOOKINGS_CALL}/${encodeURIComponent(reference)}`;
}

export function changeBooking(reference: string, changes: BookingChanges): Promise<unknown> {
  return api.put(bookingCall(reference), changes);
}
