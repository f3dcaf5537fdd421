import { formatMoney, splitRefund } from '@gangway/shared/domain';
import { and, eq, ne } from 'drizzle-orm';
import type Stripe from 'stripe';
import type { Database } from '../../foundation/database/database';
import { fromStripeAmount } from '../../foundation/stripe/amounts';
import { requireGateway } from '../../foundation/stripe/require-gateway';
import { recordActivity } from '../../records/activity/record-activity';
import { hasId } from '../../records/bookings/filters';
import { lockBooking } from '../../records/bookings/lock-booking';
import { findPayment, type Payment } from '../../records/ledger/payments';
import { ledgerEntries } from '../../records/ledger/tables';
import { addRefund, returnedOf } from '../../records/payments/refunds';
import { refunds, type Refund } from '../../records/payments/tables';
import type { Context } from '../context';
import { recordRefund } from './record-refund';

function statusOf({ status }: Stripe.Refund): Refund['status'] {
  if (status === 'succeeded') return 'succeeded';
  return status === 'failed' || status === 'canceled' ? 'failed' : 'pending';
}

/** For a refund that was made in Stripe's dashboard. */
async function adopt({ now }: Context, tx: Database, payment: Payment, theirs: Stripe.Refund) {
  const { id: paymentId, bookingId, currency } = payment;
  const sum = fromStripeAmount(theirs.amount, currency);
  const parts = splitRefund(payment, await returnedOf(tx, paymentId), sum);
  const detail = `${formatMoney(sum, currency)} of payment ${paymentId}, in the dashboard`;
  await recordActivity(tx, {
    at: now(),
    actor: 'Stripe',
    action: 'refund-requested',
    bookingId,
    detail,
  });
  const refund = { ...parts, bookingId, paymentId, stripeId: theirs.id, createdAt: now() };
  return addRefund(tx, { ...refund, status: 'requested', origin: 'stripe' });
}

export async function followRefund(
  context: Context,
  payment: Payment,
  theirs: Stripe.Refund,
): Promise<void> {
  await context.db.transaction(async (tx) => {
    await lockBooking(tx, hasId(payment.bookingId));
    const known = await tx.select().from(refunds).where(eq(refunds.paymentId, payment.id));
    const ours =
      known.find(({ id, stripeId }) => stripeId === theirs.id || id === theirs.metadata?.refund) ??
      (await adopt(context, tx, payment, theirs));
    const status = statusOf(theirs);
    const reason = (theirs.failure_reason ?? 'cancelled').replaceAll('_', ' ');
    const failure = status === 'failed' ? reason : null;
    await recordRefund(context, tx, ours, { status, stripeId: theirs.id, failure });
  });
}

/** Takes over every refund that Stripe has of a recorded payment, whoever made it. */
export async function followRefunds(context: Context, intentId: string): Promise<void> {
  const { source, kind, towards } = ledgerEntries;
  const line = await context.db.query.ledgerEntries.findFirst({
    where: and(eq(source, intentId), eq(kind, 'payment'), ne(towards, 'fee')),
  });
  if (!line) return;
  const payment = await findPayment(context.db, line.id);
  const newestFirst = await requireGateway(context).refundsOf(intentId);
  for (const refund of newestFirst.reverse()) await followRefund(context, payment, refund);
}
