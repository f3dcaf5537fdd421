export const BOOKINGS_CALL = '/v2/office/bookings';

export function bookingCall(reference: string): string {
  return `${BOOKINGS_CALL}/${encodeURIComponent(reference)}`;
}
