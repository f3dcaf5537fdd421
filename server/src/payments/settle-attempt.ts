import { messages } from '@gangway/shared/contract';
import type { Portal } from '../portal';
import { isOverdue } from './attempt-timing';
import { moveAttempt } from './attempts';
import { cancelAttempt, finishAttempt } from './cancel-attempt';
import { endUnseen } from './end-attempt';
import type { Intent } from './gateway';
import { isRefusal } from './gateway-refusal';
import { requireGateway } from './require-gateway';
import type { Attempt } from './tables';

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
  const intent = await requireGateway(portal)
    .retrieve(attempt.intentId)
    .catch(async (error: unknown) => {
      if (!isRefusal(error, 'missing')) throw error;
      await endUnseen(portal, attempt);
    });
  if (!intent) return null;
  if (!(await finishAttempt(portal, attempt, intent))) await follow(portal, attempt, intent);
  return intent;
}
