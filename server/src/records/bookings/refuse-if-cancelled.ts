import { messages } from '@gangway/shared/contract';
import { Refusal } from '../../foundation/http/refusal';

/** Takes a booking as a guest sees it, or as it is stored. */
export function refuseIfCancelled(
  booking: { isCancelled: boolean } | { cancelledAt: Date | null },
): void {
  if ('isCancelled' in booking ? booking.isCancelled : booking.cancelledAt) {
    throw new Refusal(400, 'BOOKING_CANCELLED', messages.bookingCancelled);
  }
}
