import type { CardOutcome } from '@gangway/shared/domain';
import type { GuestCaller } from '../../records/accounts/caller';
import type { Context } from '../context';
import { cardOutcome } from './card-outcome';
import { confirmIntent } from './charge-card';
import { claimAttempt } from './claim-attempt';
import { settleAttempt } from './settle-attempt';
import { SUBMITTED, type Attempt } from '../../records/payments/tables';

/** Tells a payer how their card stands, and charges it if it has just passed 3D Secure. */
export async function continueAttempt(
  context: Context,
  guest: GuestCaller | null,
  attempt: Attempt,
): Promise<CardOutcome> {
  if (!SUBMITTED.includes(attempt.status)) return cardOutcome(context.db, attempt);

  let intent = await settleAttempt(context, attempt).catch((err: unknown) => {
    context.log.warn({ err, intent: attempt.intentId }, 'payment not settled yet');
    return null;
  });
  if (attempt.status === 'authenticating' && intent?.status === 'requires_confirmation') {
    const claimed = await claimAttempt(context, guest, attempt, attempt.paymentMethodId);
    if (claimed) intent = await confirmIntent(context, claimed, intent.id);
  }
  return cardOutcome(context.db, attempt, intent);
}
