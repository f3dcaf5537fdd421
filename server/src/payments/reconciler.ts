import { asc, inArray, notInArray } from 'drizzle-orm';
import type { Portal } from '../portal';
import { isInDoubt, isOverdue } from './attempt-timing';
import { sendRefund } from './send-refund';
import { settleAttempt } from './settle-attempt';
import { paymentAttempts, refunds } from './tables';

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
  const owed = await db
    .select()
    .from(refunds)
    .where(inArray(refunds.status, ['requested', 'pending']));

  const steps = [
    ...attempts
      .filter((attempt) => isInDoubt(attempt) || isOverdue(attempt, now()))
      .map((attempt) => () => settleAttempt(portal, attempt)),
    ...owed.map((refund) => () => sendRefund(portal, refund)),
  ];
  for (const step of steps) {
    if (signal?.aborted) return;
    await step().catch((err: unknown) => log.warn({ err }, 'payment not settled yet'));
  }
}
