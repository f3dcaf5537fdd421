import { CARD_FAILURES, messages } from '@gangway/shared/contract';
import { formatMoney } from '@gangway/shared/domain';
import { and, eq, inArray, isNotNull, ne, or, type SQL } from 'drizzle-orm';
import type { GuestCaller } from '../../records/accounts/caller';
import { hasId } from '../../records/bookings/filters';
import { lockBooking } from '../../records/bookings/lock-booking';
import { Refusal } from '../../foundation/http/refusal';
import type { Context } from '../context';
import { reloadAttempt } from '../../records/payments/attempts';
import { endUnpaid, endUnseen } from './end-attempt';
import type { Intent } from '../../foundation/stripe/gateway';
import { isRefusal } from '../../foundation/stripe/gateway-refusal';
import { recordPayment } from './record-payment';
import { requireGateway } from '../../foundation/stripe/require-gateway';
import { UNFINISHED, paymentAttempts, type Attempt } from '../../records/payments/tables';

/** Acts on an intent that has ended, either way. Says whether it had. */
export async function finishAttempt(
  context: Context,
  attempt: Attempt,
  intent: Intent,
  failure?: string,
): Promise<boolean> {
  if (intent.status === 'succeeded') {
    await recordPayment(context, attempt, intent);
    return true;
  }
  if (intent.status !== 'canceled') return false;
  await context.db.transaction(async (tx) => {
    await lockBooking(tx, hasId(attempt.bookingId));
    const row = eq(paymentAttempts.id, attempt.id);
    const [current] = await tx.select().from(paymentAttempts).where(row).for('no key update');
    if (!current || current.status === 'paid') return;
    // The webhook can get here before whoever cancelled, and does not know their reason.
    const known = current.status === 'cancelled' ? current.failure : null;
    await endUnpaid(context, tx, current, failure ?? known ?? messages.paymentClosed);
  });
  return true;
}

/**
 * Stripe decides between a cancellation and a charge that is on its way, so nothing is released
 * until it has answered. Gives the attempt as it then stands: cancelled, paid or still unknown.
 */
export async function cancelAttempt(
  context: Context,
  attempt: Attempt,
  failure: string = messages.paymentClosed,
): Promise<Attempt> {
  const { db, log } = context;
  if (!UNFINISHED.includes(attempt.status)) return attempt;

  if (attempt.intentId === null) {
    await db.transaction(async (tx) => {
      await lockBooking(tx, hasId(attempt.bookingId));
      await endUnpaid(context, tx, attempt, failure);
    });
    // It is still unfinished if a card came in just now.
    return cancelAttempt(context, await reloadAttempt(db, attempt), failure);
  }

  const intent = await requireGateway(context)
    .cancel(attempt.intentId)
    .catch(async (err: unknown) => {
      if (isRefusal(err, 'missing')) await endUnseen(context, attempt);
      else log.warn({ err, intent: attempt.intentId }, 'intent not cancelled');
    });
  if (intent) await finishAttempt(context, attempt, intent, failure);
  return reloadAttempt(db, attempt);
}

export function stillChecking(): Refusal {
  return new Refusal(400, 'PAYMENT_UNDER_WAY', messages.earlierPaymentChecking);
}

/** Cancels for a guest who believes that they have not paid, and stops them if they may have. */
export async function releaseAttempt(context: Context, attempt: Attempt): Promise<void> {
  const { status, failure, amount, currency } = await cancelAttempt(context, attempt);
  if (failure === messages.paymentUnknown && failure !== attempt.failure) {
    throw new Refusal(400, CARD_FAILURES.closed, failure);
  }
  if (status === 'cancelled') return;
  if (status !== 'paid') throw stillChecking();
  const message = messages.earlierPaymentArrived(formatMoney(amount, currency));
  throw new Refusal(400, 'ALREADY_PAID', message);
}

export function unfinishedOf(guest: GuestCaller, bookingId: number): SQL | undefined {
  return and(
    eq(paymentAttempts.bookingId, bookingId),
    eq(paymentAttempts.userId, guest.userId),
    inArray(paymentAttempts.status, UNFINISHED),
  );
}

/** Only those that have had a card: one without is in nobody's way, and may be another tab's. */
export async function cancelEarlierAttempts(
  context: Context,
  guest: GuestCaller,
  bookingId: number,
  filter: SQL,
): Promise<void> {
  const hasHadCard = or(isNotNull(paymentAttempts.intentId), ne(paymentAttempts.status, 'open'));
  const earlier = await context.db
    .select()
    .from(paymentAttempts)
    .where(and(unfinishedOf(guest, bookingId), hasHadCard, filter));
  for (const attempt of earlier) await releaseAttempt(context, attempt);
}
