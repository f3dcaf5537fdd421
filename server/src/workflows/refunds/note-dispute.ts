import { formatMoney, splitRefund } from '@gangway/shared/domain';
import { eq } from 'drizzle-orm';
import type Stripe from 'stripe';
import { fromStripeAmount } from '../../foundation/stripe/amounts';
import { recordActivity } from '../../records/activity/record-activity';
import { hasId } from '../../records/bookings/filters';
import { lockBooking } from '../../records/bookings/lock-booking';
import { findLines } from '../../records/payments/lines';
import { saveDispute } from '../../records/payments/save-dispute';
import { disputes, type Attempt } from '../../records/payments/tables';
import type { Context } from '../context';
import { freeSeats, writeReturn } from './record-refund';

const CLOSED = ['won', 'lost', 'warning_closed', 'prevented'];

/** Events come in any order, so a verdict stands. Only a loss can still turn into a win. */
function isNews(known: string | undefined, status: string): boolean {
  if (known === 'lost') return status === 'won';
  return known !== status && !CLOSED.includes(known ?? '');
}

/** An open dispute is only noted. A lost one takes the money off the booking, until it is won. */
export async function noteDispute(
  context: Context,
  { bookingId, currency, intentId }: Attempt,
  { id: stripeId, amount: theirs, reason, status }: Stripe.Dispute,
): Promise<void> {
  const claimed = fromStripeAmount(theirs, currency);
  await context.db.transaction(async (tx) => {
    await lockBooking(tx, hasId(bookingId));
    const lines = await findLines(tx, bookingId);
    const payment = lines.find(({ source }) => source === intentId);
    if (!payment) throw new Error(`The payment of dispute ${stripeId} is not recorded yet.`);
    const known = await tx.select().from(disputes).where(eq(disputes.bookingId, bookingId));
    if (!isNews(known.find((each) => each.stripeId === stripeId)?.status, status)) return;

    // Exchange rates can make a dispute larger than its payment, and a payment can have several.
    const others = known.filter(
      (each) => each.paymentId === payment.id && each.stripeId !== stripeId,
    );
    const left = lines
      .filter(({ source }) => others.some((each) => each.stripeId === source))
      .reduce((rest, line) => rest + line.amount + line.fee, payment.amount + payment.fee);
    const amount = Math.min(claimed, left);
    const news = { status, amount, paymentId: payment.id };
    await saveDispute(tx, { ...news, stripeId, bookingId, currency, reason });

    let detail = `${formatMoney(claimed, currency)}, ${reason}: ${status}`.replaceAll('_', ' ');
    const chargeback = lines.find(({ source }) => source === stripeId);
    if (status === 'lost') {
      const taken = splitRefund(payment, payment.returned, amount);
      await writeReturn(context, tx, payment, { ...taken, id: stripeId }, 'chargeback');
      if (payment.returned.amount + taken.amount >= payment.amount) await freeSeats(tx, payment);
      if (amount < claimed) {
        detail += `. Only ${formatMoney(amount, currency)} of that was left to take off this payment`;
      }
    } else if (chargeback) {
      const back = { id: stripeId, amount: -chargeback.amount, fee: -chargeback.fee };
      await writeReturn(context, tx, payment, back, 'late-win');
      detail += ' after all, so the money is back on the booking';
      if (payment.orderId !== null) detail += '. Seats that were freed stay free';
    }
    const at = context.now();
    await recordActivity(tx, { at, actor: 'Stripe', action: 'dispute', bookingId, detail });
  });
}
