import { formatMoney, splitRefund } from '@gangway/shared/domain';
import { and, ne, notInArray } from 'drizzle-orm';
import type Stripe from 'stripe';
import { hasId } from '../bookings/find-bookings';
import { lockBooking } from '../bookings/lock-booking';
import { findLines } from '../ledger/lines';
import { recordActivity } from '../office/record-activity';
import type { Portal } from '../portal';
import { freeSeats, writeReturn } from './record-refund';
import { disputes, type Attempt } from './tables';

/** Events come in any order, so nothing overwrites a verdict. */
const CLOSED = ['won', 'lost', 'warning_closed', 'prevented'];

/** An open dispute is only noted. A lost one takes the money off the booking, once. */
export async function noteDispute(
  portal: Portal,
  { bookingId, currency, intentId }: Attempt,
  { id: stripeId, amount, reason, status }: Stripe.Dispute,
): Promise<void> {
  await portal.db.transaction(async (tx) => {
    await lockBooking(tx, hasId(bookingId));
    const payment = (await findLines(tx, bookingId)).find(({ source }) => source === intentId);
    if (!payment) throw new Error(`The payment of dispute ${stripeId} is not recorded yet.`);
    const [changed] = await tx
      .insert(disputes)
      .values({ stripeId, bookingId, paymentId: payment.id, amount, currency, reason, status })
      .onConflictDoUpdate({
        target: disputes.stripeId,
        set: { status, amount, paymentId: payment.id },
        setWhere: and(ne(disputes.status, status), notInArray(disputes.status, CLOSED)),
      })
      .returning();
    if (!changed) return;

    const detail = `${formatMoney(amount, currency)}, ${reason}: ${status}`.replaceAll('_', ' ');
    const at = portal.now();
    await recordActivity(tx, { at, actor: 'Stripe', action: 'dispute', bookingId, detail });
    if (status !== 'lost') return;
    const taken = splitRefund(payment, payment.returned, amount);
    await writeReturn(portal, tx, payment, { ...taken, id: stripeId }, 'chargeback');
    if (payment.returned.amount + taken.amount >= payment.amount) await freeSeats(tx, payment);
  });
}
