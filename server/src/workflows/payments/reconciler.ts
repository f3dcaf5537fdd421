import { messages } from '@gangway/shared/contract';
import { and, asc, inArray, isNull, lte, notInArray, or } from 'drizzle-orm';
import { updateAttempt } from '../../records/payments/attempts';
import { updateRefund } from '../../records/payments/refunds';
import type { Context } from '../context';
import { isInDoubt, isOverdue, nextCheck } from './attempt-timing';
import { finishAttempt } from './cancel-attempt';
import { isRefusal } from '../../foundation/stripe/gateway-refusal';
import { requireGateway } from '../../foundation/stripe/require-gateway';
import { sendRefund } from '../refunds/send-refund';
import { settleAttempt } from './settle-attempt';
import { paymentAttempts, refunds, type Attempt, type Refund } from '../../records/payments/tables';

/** Looks again for an intent that an earlier key could not see, and stops it unless it was paid. */
async function recheckAttempt(context: Context, attempt: Attempt) {
  const recheckAt = (time: Date | null) =>
    updateAttempt(context.db, attempt.id, { recheckAt: time });
  await recheckAt(nextCheck(attempt.activeAt, context.now()));
  try {
    const intent = await requireGateway(context).cancel(attempt.intentId ?? '');
    if (await finishAttempt(context, attempt, intent, messages.paymentClosed))
      await recheckAt(null);
  } catch (error) {
    if (!isRefusal(error, 'missing')) throw error;
  }
}

async function recheckRefund(context: Context, refund: Refund) {
  const recheckAt = nextCheck(refund.createdAt, context.now());
  await updateRefund(context.db, refund.id, { recheckAt });
  await sendRefund(context, refund);
}

/**
 * Settles what no browser and no webhook has: unknown outcomes, abandoned attempts and refunds
 * under way. Every step can be repeated, so servers need not agree on which of them runs it.
 */
export async function reconcile(context: Context, signal?: AbortSignal): Promise<void> {
  const { db, log, now } = context;
  if (!context.gateway) return;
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
      .map((attempt) => () => settleAttempt(context, attempt)),
    ...unseen.map((attempt) => () => recheckAttempt(context, attempt)),
    ...owed.map((refund) => () => recheckRefund(context, refund)),
  ];
  for (const step of steps) {
    if (signal?.aborted) return;
    await step().catch((err: unknown) => log.warn({ err }, 'payment not settled yet'));
  }
}
