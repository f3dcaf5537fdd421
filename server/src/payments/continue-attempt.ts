import type { CardOutcome } from '@gangway/shared/domain';
import type { GuestCaller } from '../auth/caller';
import type { Portal } from '../portal';
import { cardOutcome } from './card-outcome';
import { confirmIntent } from './charge-card';
import { claimAttempt } from './claim-attempt';
import { settleAttempt } from './settle-attempt';
import { SUBMITTED, type Attempt } from './tables';

/** Tells a payer how their card stands, and charges it if it has just passed 3D Secure. */
export async function continueAttempt(
  portal: Portal,
  guest: GuestCaller,
  attempt: Attempt,
): Promise<CardOutcome> {
  if (!SUBMITTED.includes(attempt.status)) return cardOutcome(portal.db, attempt);

  let intent = await settleAttempt(portal, attempt).catch((err: unknown) => {
    portal.log.warn({ err, intent: attempt.intentId }, 'payment not settled yet');
    return null;
  });
  if (attempt.status === 'authenticating' && intent?.status === 'requires_confirmation') {
    const claimed = await claimAttempt(portal, guest, attempt, attempt.paymentMethodId);
    if (claimed) intent = await confirmIntent(portal, claimed, intent.id);
  }
  return cardOutcome(portal.db, attempt, intent);
}
