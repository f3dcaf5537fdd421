import { messages } from '@gangway/shared/contract';
import { hasId, hasReference } from '../../records/bookings/filters';
import { updateBooking } from '../../records/bookings/save-booking';
import { cancelPaidOrders } from '../../records/extras/orders';
import { lockBooking } from '../../records/bookings/lock-booking';
import { recordActivity } from '../../records/activity/record-activity';
import { cancelAttempt } from '../payments/cancel-attempt';
import type { Context } from '../context';
import { closeCheckouts, findCheckouts, hasHadCard } from '../../records/payments/close-checkouts';
import type { BookingCall } from './booking-call';

const FAILURE = `${messages.bookingCancelled} ${messages.notCharged}`;

/**
 * Cancels only once every card under way has been either charged or stopped, so that no money
 * arrives afterwards. What has been paid stays in the ledger, for the office to refund.
 */
export async function cancelBooking(
  context: Context,
  { reference, actor }: BookingCall,
  reason: string | undefined,
): Promise<void> {
  const { db, now } = context;
  const { id: bookingId } = await lockBooking(db, hasReference(reference));
  // Stripe is asked outside the transaction, which would hold the booking for as long as it takes.
  const cards = (await findCheckouts(db, bookingId)).filter(hasHadCard);
  for (const card of cards) await cancelAttempt(context, card);

  await db.transaction(async (tx) => {
    const { cancelledAt } = await lockBooking(tx, hasId(bookingId));
    if (cancelledAt) return;
    await closeCheckouts(tx, await findCheckouts(tx, bookingId), FAILURE);
    await cancelPaidOrders(tx, bookingId);
    const at = now();
    await updateBooking(tx, bookingId, { cancelledAt: at });
    await recordActivity(tx, {
      at,
      actor,
      action: 'cancel-booking',
      bookingId,
      detail: reason || null,
    });
  });
}
