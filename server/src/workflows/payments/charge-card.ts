import { messages } from '@gangway/shared/contract';
import type { MinorUnits } from '@gangway/shared/domain';
import type { Context } from '../context';
import { moveAttempt } from '../../records/payments/attempts';
import { cancelAttempt, finishAttempt } from './cancel-attempt';
import type { Try } from './claim-attempt';
import type { Intent } from '../../foundation/stripe/gateway';
import { GatewayRefusal } from '../../foundation/stripe/gateway-refusal';
import { requireGateway } from '../../foundation/stripe/require-gateway';

async function handleFailure(context: Context, attempt: Try, err: unknown) {
  const { db, log } = context;
  if (err instanceof GatewayRefusal) {
    log.info({ err: err.cause, intent: attempt.intentId }, 'card refused');
    const reopened = await moveAttempt(db, attempt, { status: 'open', failure: err.message });
    // No other card would fare better on an intent that this key cannot see.
    return reopened && err.reason === 'missing' ? cancelAttempt(context, reopened) : reopened;
  }
  log.warn({ err, intent: attempt.intentId }, 'no answer from Stripe');
  // Without an intent there is nothing that could have been charged.
  return attempt.intentId === null
    ? moveAttempt(db, attempt, { status: 'open', failure: messages.paymentFailed })
    : moveAttempt(db, attempt, { status: 'checking' });
}

/** The only call that moves money. Null when Stripe refused, or did not answer. */
export async function confirmIntent(
  context: Context,
  attempt: Try,
  intentId: string,
  cardId?: string,
): Promise<Intent | null> {
  let intent: Intent;
  try {
    intent = await requireGateway(context).confirm(intentId, attempt.tryKey, cardId);
  } catch (error) {
    await handleFailure(context, attempt, error);
    return null;
  }
  if (!(await finishAttempt(context, attempt, intent))) {
    const status = intent.status === 'requires_action' ? 'authenticating' : 'checking';
    await moveAttempt(context.db, attempt, { status });
  }
  return intent;
}

/** One attempt has one intent, whichever card it is on: Stripe never charges an intent twice. */
export async function chargeCard(
  context: Context,
  attempt: Try,
  { cardId, total, reference }: { cardId: string; total: MinorUnits; reference: string },
): Promise<Intent | null> {
  const gateway = requireGateway(context);
  let { intentId } = attempt;
  try {
    if (intentId) {
      await gateway.setTotal(intentId, total, attempt.currency);
    } else {
      const { id: attemptId, currency, tryKey } = attempt;
      const description = `${reference}: ${attempt.description}`;
      const intent = { attemptId, total, currency, description };
      intentId = (await gateway.createIntent(intent, `${tryKey}-create`)).id;
    }
  } catch (error) {
    const left = await handleFailure(context, attempt, error);
    // A total that reached Stripe late could be charged to the next card, so there is no next card.
    if (left?.status === 'checking') await cancelAttempt(context, left, messages.paymentFailed);
    return null;
  }

  // Fails if the attempt was cancelled meanwhile, and then the intent is never confirmed.
  if (!(await moveAttempt(context.db, attempt, { intentId }))) return null;
  return confirmIntent(context, { ...attempt, intentId }, intentId, cardId);
}
