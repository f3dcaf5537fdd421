import { messages } from '@gangway/shared/contract';
import { formatMoney } from '@gangway/shared/domain';
import { eq } from 'drizzle-orm';
import { hasId } from '../bookings/find-bookings';
import { lockBooking } from '../bookings/lock-booking';
import type { Database } from '../db/database';
import { theRow } from '../db/the-row';
import { recordActivity } from '../office/record-activity';
import type { Portal } from '../portal';
import { isInDoubt, wouldFailLate } from './attempt-timing';
import { closeAttempt, moveAttempt } from './attempts';
import { requireGateway } from './require-gateway';
import { isLiveKey } from './stripe-settings';
import { UNFINISHED, paymentAttempts, type Attempt } from './tables';

/** Closes an attempt and, if its payer is no longer waiting for it, sees that they are told. */
export async function endUnpaid(
  portal: Portal,
  tx: Database,
  attempt: Attempt,
  failure: string,
): Promise<void> {
  const isClosed = await closeAttempt(tx, attempt, failure);
  if (!isClosed || !wouldFailLate(attempt, portal.now())) return;
  const { id: attemptId, userId } = attempt;
  await moveAttempt(tx, { ...attempt, status: 'cancelled' }, { hasUnseenFailure: true });
  await portal.mail.add(tx, [{ kind: 'payment-failed', userId, attemptId }]);
}

/**
 * Ends an attempt whose intent this key cannot see, so that it holds nobody up. The key may simply
 * be the wrong one, so the reconciler goes on looking for the intent, and records it if it was paid.
 */
export async function endUnseen(portal: Portal, { id, bookingId }: Attempt): Promise<void> {
  const row = eq(paymentAttempts.id, id);
  const unknown = await portal.db.transaction(async (tx) => {
    await lockBooking(tx, hasId(bookingId));
    const attempt = theRow(await tx.select().from(paymentAttempts).where(row).for('no key update'));
    const { status, stripeKey, amount, currency, payerName, intentId } = attempt;
    if (!UNFINISHED.includes(status)) return null;

    const at = portal.now();
    const isLeftFromTesting = requireGateway(portal).isLive && stripeKey && !isLiveKey(stripeKey);
    if (!isLeftFromTesting) await tx.update(paymentAttempts).set({ recheckAt: at }).where(row);
    // Only the portal confirms an intent, so one that it was not confirming is unpaid.
    if (isLeftFromTesting || !isInDoubt(attempt)) {
      await endUnpaid(portal, tx, attempt, messages.paymentClosed);
      return null;
    }

    await closeAttempt(tx, attempt, messages.paymentUnknown);
    await tx.update(paymentAttempts).set({ hasUnseenFailure: true }).where(row);
    const detail = `${formatMoney(amount, currency)} by ${payerName}, ${intentId}: it may have been charged under the earlier keys`;
    await recordActivity(tx, { at, actor: 'Stripe', action: 'payment-unseen', bookingId, detail });
    return intentId;
  });
  if (unknown) {
    portal.log.error(
      { intent: unknown },
      'STRIPE_SECRET_KEY cannot see a charge that was under way',
    );
  }
}
