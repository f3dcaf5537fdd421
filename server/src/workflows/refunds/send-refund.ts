import { hasId } from '../../records/bookings/filters';
import { claimRefund, findRefund } from '../../records/payments/refunds';
import { lockBooking } from '../../records/bookings/lock-booking';
import { findPayment } from '../../records/ledger/payments';
import type { Context } from '../context';
import { followRefund, followRefunds } from './follow-refunds';
import { GatewayRefusal } from '../../foundation/stripe/gateway-refusal';
import { recordRefund, type RefundNews } from './record-refund';
import { requireGateway } from '../../foundation/stripe/require-gateway';
import type { Refund } from '../../records/payments/tables';
import { isLeftFromTesting } from './test-money';

/** For the office. Stripe's own words about a key quote a part of it. */
function causeOf({ reason, cause, message }: GatewayRefusal): string {
  if (reason === 'key') return 'Stripe turned down the portal’s secret key for this.';
  if (reason === 'missing')
    return 'The payment was made with the keys of another Stripe account or mode.';
  return cause?.message ?? message;
}

/** Ends a refund without news from Stripe, if it still `stands` so under its booking's lock. */
async function conclude(
  context: Context,
  { id, bookingId }: Refund,
  stands: (refund: Refund) => boolean,
  news: RefundNews,
) {
  return context.db.transaction(async (tx) => {
    await lockBooking(tx, hasId(bookingId));
    const refund = await findRefund(tx, id);
    if (stands(refund)) await recordRefund(context, tx, refund, news);
    return stands(refund);
  });
}

/** Takes a stored card refund as far as it goes now. If Stripe is silent, the reconciler returns. */
export async function sendRefund(context: Context, refund: Refund): Promise<void> {
  const { db, log } = context;
  const { id, amount, fee } = refund;
  const payment = await findPayment(db, refund.paymentId);
  if (isLeftFromTesting(context, payment)) {
    await conclude(context, refund, () => true, { status: 'succeeded' });
    return;
  }

  const intentId = payment.source ?? '';
  let hasLooked = false;
  try {
    // Look before asking: Stripe forgets an idempotency key after a day.
    await followRefunds(context, intentId);
    hasLooked = true;
    if (!(await claimRefund(db, id))) return;
    const theirs = await requireGateway(context).refund(
      intentId,
      amount + fee,
      id,
      payment.currency,
    );
    await followRefund(context, payment, theirs);
  } catch (err) {
    if (!(err instanceof GatewayRefusal) || err.reason === 'busy') {
      return log.warn({ err, refund: id }, 'refund not settled');
    }
    // The SDK tries twice, so the first try may have made it. Failing that look, a webhook tells.
    if (hasLooked) await followRefunds(context, intentId).catch(() => null);
    // One that Stripe may have from an earlier try must wait, or the office would pay it twice.
    const isSurelyUnmade = ({ status, isUnsent }: Refund) =>
      status === 'requested' && (hasLooked || isUnsent);
    const failed = { status: 'failed', failure: causeOf(err) } as const;
    const hasEnded = await conclude(context, refund, isSurelyUnmade, failed);
    if (!hasEnded && !hasLooked && err.reason !== 'key') {
      log.error({ err: err.cause, refund: id }, 'Stripe will not say how a refund stands');
    }
  }
}
