import { eq } from 'drizzle-orm';
import { hasId } from '../bookings/find-bookings';
import { lockBooking } from '../bookings/lock-booking';
import type { Database } from '../db/database';
import { theRow } from '../db/the-row';
import { findPayment } from '../ledger/payments';
import type { Portal } from '../portal';
import { followRefund, followRefunds } from './follow-refunds';
import { GatewayRefusal } from './gateway-refusal';
import { recordRefund } from './record-refund';
import { requireGateway } from './require-gateway';
import { refunds, type Refund } from './tables';

export async function findRefund(db: Database, id: string): Promise<Refund> {
  return theRow(await db.select().from(refunds).where(eq(refunds.id, id)));
}

/** Takes a stored card refund as far as it goes now. If Stripe is silent, the reconciler returns. */
export async function sendRefund(portal: Portal, { id, paymentId }: Refund): Promise<void> {
  const { db, log } = portal;
  const payment = await findPayment(db, paymentId);
  const intentId = payment.source ?? '';
  try {
    // Look before asking: Stripe forgets an idempotency key after a day.
    await followRefunds(portal, intentId);
    const { status, amount, fee } = await findRefund(db, id);
    if (status !== 'requested') return;
    const theirs = await requireGateway(portal).refund(intentId, amount + fee, id);
    await followRefund(portal, payment, theirs);
  } catch (err) {
    if (!(err instanceof GatewayRefusal))
      return log.warn({ err, refund: id }, 'refund not settled');
    await db.transaction(async (tx) => {
      await lockBooking(tx, hasId(payment.bookingId));
      const refund = await findRefund(tx, id);
      if (refund.status !== 'requested') return;
      await recordRefund(portal, tx, refund, { status: 'failed', failure: err.message });
    });
  }
}
