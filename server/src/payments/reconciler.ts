import { messages } from '@gangway/shared/contract';
import { and, asc, eq, inArray, isNull, lte, notInArray, or } from 'drizzle-orm';
import type { Portal } from '../portal';
import { isInDoubt, isOverdue, nextCheck } from './attempt-timing';
import { finishAttempt } from './cancel-attempt';
import { isRefusal } from './gateway-refusal';
import { requireGateway } from './require-gateway';
import { sendRefund } from './send-refund';
import { settleAttempt } from './settle-attempt';
import { paymentAttempts, refunds, type Attempt, type Refund } from './tables';

/** Looks again for an intent that an earlier key could not see, and stops it unless it was paid. */
async function recheckAttempt(portal: Portal, attempt: Attempt) {
  const recheckAt = (time: Date | null) =>
    portal.db
      .update(paymentAttempts)
      .set({ recheckAt: time })
      .where(eq(paymentAttempts.id, attempt.id));
  await recheckAt(nextCheck(attempt.activeAt, portal.now()));
  try {
    const intent = await requireGateway(portal).cancel(attempt.intentId ?? '');
    if (await finishAttempt(portal, attempt, intent, messages.paymentClosed)) await recheckAt(null);
  } catch (error) {
    if (!isRefusal(error, 'missing')) throw error;
  }
}

async function recheckRefund(portal: Portal, refund: Refund) {
  const recheckAt = nextCheck(refund.createdAt, portal.now());
  await portal.db.update(refunds).set({ recheckAt }).where(eq(refunds.id, refund.id));
  await sendRefund(portal, refund);
}

/**
 * Settles what no browser and no webhook has: unknown outcomes, abandoned attempts and refunds
 * under way. Every step can be repeated, so servers need not agree on which of them runs it.
 */
export async function reconcile(portal: Portal, signal?: AbortSignal): Promise<void> {
  const { db, log, now } = portal;
  if (!portal.gateway) return;
  const attempts = await db
    .select()
    .from(paymentAttempts)
    .where(notInArray(paymentAttempts.status, ['paid', 'cancelled']))
    .orderBy(asc(paymentAttempts.activeAt));
  const unseen = await db
    .select()
    .from(paymentAttempts)
    .where(lte(paymentAttempts.recheckAt, now()));
  const isDue = or(isNull(refunds.recheckAt), lte(refunds.recheckAt, now()));
  const owed = await db
    .select()
    .from(refunds)
    .where(and(inArray(refunds.status, ['requested', 'pending']), isDue));

  const steps = [
    ...attempts
      .filter((attempt) => isInDoubt(attempt) || isOverdue(attempt, now()))
      .map((attempt) => () => settleAttempt(portal, attempt)),
    ...unseen.map((attempt) => () => recheckAttempt(portal, attempt)),
    ...owed.map((refund) => () => recheckRefund(portal, refund)),
  ];
  for (const step of steps) {
    if (signal?.aborted) return;
    await step().catch((err: unknown) => log.warn({ err }, 'payment not settled yet'));
  }
}
