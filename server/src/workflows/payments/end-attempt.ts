import { messages } from '@gangway/shared/contract';
import { formatMoney } from '@gangway/shared/domain';
import { eq } from 'drizzle-orm';
import { hasId } from '../../records/bookings/filters';
import { lockBooking } from '../../records/bookings/lock-booking';
import type { Database } from '../../foundation/database/database';
import { theRow } from '../../foundation/database/the-row';
import { recordActivity } from '../../records/activity/record-activity';
import type { Context } from '../context';
import { isInDoubt, wouldFailLate } from './attempt-timing';
import { closeAttempt, moveAttempt, updateAttempt } from '../../records/payments/attempts';
import { requireGateway } from '../../foundation/stripe/require-gateway';
import { isLiveKey } from '../../foundation/stripe-settings';
import { UNFINISHED, paymentAttempts, type Attempt } from '../../records/payments/tables';
import { paymentFailedMail } from './payment-failed-mail';

/** Closes an attempt and, if its payer is no longer waiting for it, sees that they are told. */
export async function endUnpaid(
  context: Context,
  tx: Database,
  attempt: Attempt,
  failure: string,
): Promise<void> {
  const isClosed = await closeAttempt(tx, attempt, failure);
  if (!isClosed || !wouldFailLate(attempt, context.now())) return;
  const { id: attemptId, userId } = attempt;
  await moveAttempt(tx, { ...attempt, status: 'cancelled' }, { hasUnseenFailure: true });
  await context.mail.add(tx, [paymentFailedMail({ userId, attemptId })]);
}

/**
 * Ends an attempt whose intent this key cannot see, so that it holds nobody up. The key may simply
 * be the wrong one, so the reconciler goes on looking for the intent, and records it if it was paid.
 */
export async function endUnseen(context: Context, { id, bookingId }: Attempt): Promise<void> {
  const row = eq(paymentAttempts.id, id);
  const unknown = await context.db.transaction(async (tx) => {
    await lockBooking(tx, hasId(bookingId));
    const attempt = theRow(await tx.select().from(paymentAttempts).where(row).for('no key update'));
    const { status, stripeKey, amount, currency, payerName, intentId } = attempt;
    if (!UNFINISHED.includes(status)) return null;

    const at = context.now();
    const isLeftFromTesting = requireGateway(context).isLive && stripeKey && !isLiveKey(stripeKey);
    if (!isLeftFromTesting) await updateAttempt(tx, id, { recheckAt: at });
    // Only the portal confirms an intent, so one that it was not confirming is unpaid.
    if (isLeftFromTesting || !isInDoubt(attempt)) {
      await endUnpaid(context, tx, attempt, messages.paymentClosed);
      return null;
    }

    await closeAttempt(tx, attempt, messages.paymentUnknown);
    await updateAttempt(tx, id, { hasUnseenFailure: true });
    const detail = `${formatMoney(amount, currency)} by ${payerName}, ${intentId}: it may have been charged under the earlier keys`;
    await recordActivity(tx, { at, actor: 'Stripe', action: 'payment-unseen', bookingId, detail });
    return intentId;
  });
  if (unknown) {
    context.log.error(
      { intent: unknown },
      'STRIPE_SECRET_KEY cannot see a charge that was under way',
    );
  }
}
