import { HOLD_MINUTES } from '@gangway/shared/domain';
import { addMinutes } from 'date-fns';
import type { Attempt } from '../../records/payments/tables';

/** By then a request that has left no trace at Stripe is not going to. */
const LOST_REQUEST_MINUTES = 2;
/** An attempt without a card is in nobody's way, so a guest may take their time to find one. */
const IDLE_MINUTES = 60;
const LONGEST_BACK_OFF_MS = 60 * 60_000;

/** Waits for as long again as the matter has been open, so that the waits double, up to an hour. */
export function nextCheck(since: Date, now: Date): Date {
  return new Date(now.getTime() + Math.min(now.getTime() - since.getTime(), LONGEST_BACK_OFF_MS));
}

export function isInDoubt({ status }: Attempt): boolean {
  return status === 'charging' || status === 'checking';
}

export function isOverdue(attempt: Attempt, now: Date): boolean {
  const waiting = attempt.intentId ? HOLD_MINUTES : IDLE_MINUTES;
  return addMinutes(attempt.activeAt, isInDoubt(attempt) ? LOST_REQUEST_MINUTES : waiting) <= now;
}

/** Whether its payer, if it ended now, could go on believing that they had paid. */
export function wouldFailLate(attempt: Attempt, now: Date): boolean {
  return isInDoubt(attempt) || (attempt.status === 'authenticating' && isOverdue(attempt, now));
}
