import { PLEASE_CONFIRM, type BookingChanges } from '@gangway/shared/contract';
import { ApiError, api } from '@gangway/shared/platform';
import { ConfirmationNeeded } from '../common/confirmation-needed';

export const BOOKINGS_CALL = '/v2/office/bookings';

export function bookingCall(reference: string): string {
  return `${BOOKINGS_CALL}/${encodeURIComponent(reference)}`;
}

export async function changeBooking(reference: string, changes: BookingChanges): Promise<void> {
  try {
    await api.put(bookingCall(reference), changes);
  } catch (error) {
    const hasWarnings = error instanceof ApiError && error.code === PLEASE_CONFIRM;
    throw hasWarnings ? new ConfirmationNeeded(error.message) : error;
  }
}
