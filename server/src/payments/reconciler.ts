import { asc, inArray, notInArray } from 'drizzle-orm';
import { setTimeout as pause } from 'node:timers/promises';
import type { Portal } from '../portal';
import { sendRefund } from './send-refund';
import { isInDoubt, isOverdue, settleAttempt } from './settle-attempt';
import { paymentAttempts, refunds } from './tables';

const INTERVAL_MS = 20_000;

/**
 * Settles what no browser and no webhook has: unknown outcomes, abandoned attempts and refunds
 * under way. Every step can be repeated, so servers need not agree on which of them runs it.
 */
export async function reconcile(portal: Portal, signal?: AbortSignal): Promise<void> {
  const { db, log, now } = portal;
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

/** Runs at once, for what a crash left behind, and from then on every so often. */
export function startReconciler(portal: Portal): { stop: () => Promise<void> } {
  const stopping = new AbortController();
  const { signal } = stopping;

  async function run() {
    while (portal.gateway && !signal.aborted) {
      await reconcile(portal, signal).catch((err: unknown) =>
        portal.log.warn({ err }, 'reconciling failed'),
      );
      await pause(INTERVAL_MS, null, { signal }).catch(() => null);
    }
  }

  const running = run();
  return {
    stop: () => {
      stopping.abort();
      return running;
    },
  };
}
