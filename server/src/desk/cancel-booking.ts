import { messages } from '@gangway/shared/contract';
import { and, eq } from 'drizzle-orm';
import { hasId, hasReference } from '../bookings/find-bookings';
import { lockBooking } from '../bookings/lock-booking';
import { bookings } from '../bookings/tables';
import { extraOrders } from '../extras/tables';
import { recordActivity } from '../office/record-activity';
import { cancelAttempt } from '../payments/cancel-attempt';
import type { Portal } from '../portal';
import { closeCheckouts, findCheckouts, hasHadCard } from './close-checkouts';
import type { DeskCall } from './desk-call';

const FAILURE = `${messages.bookingCancelled} ${messages.notCharged}`;

/**
 * Cancels only once every card under way has been either charged or stopped, so that no money
 * arrives afterwards. What has been paid stays in the ledger, for the office to refund.
 */
export async function cancelBooking(
  portal: Portal,
  { reference, actor }: DeskCall,
  reason: string | undefined,
): Promise<void> {
  const { db, now } = portal;
  const { id: bookingId } = await lockBooking(db, hasReference(reference));
  // Stripe is asked outside the transaction, which would hold the booking for as long as it takes.
  const cards = (await findCheckouts(db, bookingId)).filter(hasHadCard);
  for (const card of cards) await cancelAttempt(portal, card);

  await db.transaction(async (tx) => {
    const { cancelledAt } = await lockBooking(tx, hasId(bookingId));
    if (cancelledAt) return;
    await closeCheckouts(tx, await findCheckouts(tx, bookingId), FAILURE);
    await tx
      .update(extraOrders)
      .set({ status: 'cancelled' })
      .where(and(eq(extraOrders.bookingId, bookingId), eq(extraOrders.status, 'paid')));
    const at = now();
    await tx.update(bookings).set({ cancelledAt: at }).where(hasId(bookingId));
    await recordActivity(tx, {
      at,
      actor,
      action: 'cancel-booking',
      bookingId,
      detail: reason || null,
    });
  });
}
