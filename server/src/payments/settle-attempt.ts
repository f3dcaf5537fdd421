import { messages } from '@gangway/shared/contract';
import { HOLD_MINUTES } from '@gangway/shared/domain';
import { addMinutes } from 'date-fns';
import type { Portal } from '../portal';
import { moveAttempt } from './attempts';
import { cancelAttempt, finishAttempt } from './cancel-attempt';
import type { Intent } from './gateway';
import { requireGateway } from './require-gateway';
import type { Attempt } from './tables';

/** By then a request that has left no trace at Stripe is not going to. */
const LOST_REQUEST_MINUTES = 2;
/** An attempt without a card is in nobody's way, so a guest may take their time to find one. */
const IDLE_MINUTES = 60;

export function isInDoubt({ status }: Attempt): boolean {
  return status === 'charging' || status === 'checking';
}

export function isOverdue(attempt: Attempt, now: Date): boolean {
  const waiting = attempt.intentId ? HOLD_MINUTES : IDLE_MINUTES;
  return addMinutes(attempt.activeAt, isInDoubt(attempt) ? LOST_REQUEST_MINUTES : waiting) <= now;
}

function declineOf({ last_payment_error: error }: Intent): string {
  return (error?.type === 'card_error' && error.message) || messages.cardNotAuthenticated;
}

async function follow(portal: Portal, attempt: Attempt, intent: Intent) {
  const { status } = attempt;
  const needsCard = intent.status === 'requires_payment_method';
  const awaitsBank =
    intent.status === 'requires_action' && intent.payment_method === attempt.paymentMethodId;

  if (status === 'checking' && awaitsBank) {
    await moveAttempt(portal.db, attempt, { status: 'authenticating' });
  } else if (status === 'checking' && needsCard && intent.last_payment_error) {
    // Not reopened: the error could be an earlier card's, with this one still on its way.
    await cancelAttempt(portal, attempt, declineOf(intent));
  } else if (isOverdue(attempt, portal.now()) && intent.status !== 'processing') {
    await cancelAttempt(portal, attempt);
  } else if (status === 'authenticating' && needsCard) {
    await moveAttempt(portal.db, attempt, { status: 'open', failure: declineOf(intent) });
  }
}

/**
 * Brings an attempt into line with its intent as Stripe has it now. It retrieves and may cancel,
 * but never confirms, so it is safe to run at any time and on several servers at once.
 */
export async function settleAttempt(portal: Portal, attempt: Attempt): Promise<Intent | null> {
  if (attempt.status === 'paid') return null;
  if (attempt.intentId === null) {
    if (isOverdue(attempt, portal.now())) await cancelAttempt(portal, attempt);
    return null;
  }
  const intent = await requireGateway(portal).retrieve(attempt.intentId);
  if (!(await finishAttempt(portal, attempt, intent))) await follow(portal, attempt, intent);
  return intent;
}
