import { messages } from '@gangway/shared/contract';
import type { MinorUnits } from '@gangway/shared/domain';
import type { Portal } from '../portal';
import { moveAttempt } from './attempts';
import { cancelAttempt, finishAttempt } from './cancel-attempt';
import type { Try } from './claim-attempt';
import type { Intent } from './gateway';
import { GatewayRefusal } from './gateway-refusal';
import { requireGateway } from './require-gateway';

async function handleFailure(portal: Portal, attempt: Try, err: unknown) {
  const { db, log } = portal;
  if (err instanceof GatewayRefusal) {
    log.info({ err: err.cause, intent: attempt.intentId }, 'card refused');
    const reopened = await moveAttempt(db, attempt, { status: 'open', failure: err.message });
    // No other card would fare better on an intent that this key cannot see.
    return reopened && err.reason === 'missing' ? cancelAttempt(portal, reopened) : reopened;
  }
  log.warn({ err, intent: attempt.intentId }, 'no answer from Stripe');
  // Without an intent there is nothing that could have been charged.
  return attempt.intentId === null
    ? moveAttempt(db, attempt, { status: 'open', failure: messages.paymentFailed })
    : moveAttempt(db, attempt, { status: 'checking' });
}

/** The only call that moves money. Null when Stripe refused, or did not answer. */
export async function confirmIntent(
  portal: Portal,
  attempt: Try,
  intentId: string,
  cardId?: string,
): Promise<Intent | null> {
  let intent: Intent;
  try {
    intent = await requireGateway(portal).confirm(intentId, attempt.tryKey, cardId);
  } catch (error) {
    await handleFailure(portal, attempt, error);
    return null;
  }
  if (!(await finishAttempt(portal, attempt, intent))) {
    const status = intent.status === 'requires_action' ? 'authenticating' : 'checking';
    await moveAttempt(portal.db, attempt, { status });
  }
  return intent;
}

/** One attempt has one intent, whichever card it is on: Stripe never charges an intent twice. */
export async function chargeCard(
  portal: Portal,
  attempt: Try,
  { cardId, total, reference }: { cardId: string; total: MinorUnits; reference: string },
): Promise<Intent | null> {
  const gateway = requireGateway(portal);
  let { intentId } = attempt;
  try {
    if (intentId) {
      await gateway.setTotal(intentId, total);
    } else {
      const { id: attemptId, currency, tryKey } = attempt;
      const description = `${reference}: ${attempt.description}`;
      const intent = { attemptId, total, currency, description };
      intentId = (await gateway.createIntent(intent, `${tryKey}-create`)).id;
    }
  } catch (error) {
    const left = await handleFailure(portal, attempt, error);
    // A total that reached Stripe late could be charged to the next card, so there is no next card.
    if (left?.status === 'checking') await cancelAttempt(portal, left, messages.paymentFailed);
    return null;
  }

  // Fails if the attempt was cancelled meanwhile, and then the intent is never confirmed.
  if (!(await moveAttempt(portal.db, attempt, { intentId }))) return null;
  return confirmIntent(portal, { ...attempt, intentId }, intentId, cardId);
}
