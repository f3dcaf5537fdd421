import { messages } from '@gangway/shared/contract';
import type { Context } from '../context';
import { isOverdue } from './attempt-timing';
import { moveAttempt } from '../../records/payments/attempts';
import { cancelAttempt, finishAttempt } from './cancel-attempt';
import { endUnseen } from './end-attempt';
import type { Intent } from '../../foundation/stripe/gateway';
import { isRefusal } from '../../foundation/stripe/gateway-refusal';
import { requireGateway } from '../../foundation/stripe/require-gateway';
import type { Attempt } from '../../records/payments/tables';

function declineOf({ last_payment_error: error }: Intent): string {
  return (error?.type === 'card_error' && error.message) || messages.cardNotAuthenticated;
}

async function follow(context: Context, attempt: Attempt, intent: Intent) {
  const { status } = attempt;
  const needsCard = intent.status === 'requires_payment_method';
  const awaitsBank =
    intent.status === 'requires_action' && intent.payment_method === attempt.paymentMethodId;

  if (status === 'checking' && awaitsBank) {
    await moveAttempt(context.db, attempt, { status: 'authenticating' });
  } else if (status === 'checking' && needsCard && intent.last_payment_error) {
    // Not reopened: the error could be an earlier card's, with this one still on its way.
    await cancelAttempt(context, attempt, declineOf(intent));
  } else if (isOverdue(attempt, context.now()) && intent.status !== 'processing') {
    await cancelAttempt(context, attempt);
  } else if (status === 'authenticating' && needsCard) {
    await moveAttempt(context.db, attempt, { status: 'open', failure: declineOf(intent) });
  }
}

/**
 * Brings an attempt into line with its intent as Stripe has it now. It retrieves and may cancel,
 * but never confirms, so it is safe to run at any time and on several servers at once.
 */
export async function settleAttempt(context: Context, attempt: Attempt): Promise<Intent | null> {
  if (attempt.status === 'paid') return null;
  if (attempt.intentId === null) {
    if (isOverdue(attempt, context.now())) await cancelAttempt(context, attempt);
    return null;
  }
  const intent = await requireGateway(context)
    .retrieve(attempt.intentId)
    .catch(async (error: unknown) => {
      if (!isRefusal(error, 'missing')) throw error;
      await endUnseen(context, attempt);
    });
  if (!intent) return null;
  if (!(await finishAttempt(context, attempt, intent))) await follow(context, attempt, intent);
  return intent;
}
