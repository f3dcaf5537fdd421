import { messages } from '@gangway/shared/contract';
import type { CardOutcome } from '@gangway/shared/domain';
import type { GuestCaller } from '../auth/caller';
import { allowAttempt } from '../auth/throttle';
import { hasId, requireBooking } from '../bookings/find-bookings';
import type { Portal } from '../portal';
import { moveAttempt } from './attempts';
import { cancelAttempt } from './cancel-attempt';
import { cardOutcome } from './card-outcome';
import { CARD_THROTTLE } from './card-throttle';
import { chargeCard } from './charge-card';
import { claimAttempt } from './claim-attempt';
import { continueAttempt } from './continue-attempt';
import type { CardSource } from './gateway';
import { GatewayRefusal } from './gateway-refusal';
import { feeOn } from './open-attempt';
import { requireAmount } from './require-amount';
import { requireGateway } from './require-gateway';
import type { Attempt } from './tables';

function takesCard({ status, paymentMethodId }: Attempt, source: CardSource): boolean {
  const isRepeat = 'paymentMethodId' in source && source.paymentMethodId === paymentMethodId;
  return status === 'open' || (status === 'authenticating' && !isRepeat);
}

export async function submitCard(
  portal: Portal,
  guest: GuestCaller,
  attempt: Attempt,
  source: CardSource,
  acceptedTotal: number | string | undefined,
): Promise<CardOutcome> {
  const { db, log } = portal;
  const gateway = requireGateway(portal);
  if (!takesCard(attempt, source)) return continueAttempt(portal, guest, attempt);
  // Its card form still talks to the account or mode of the old keys.
  if (attempt.stripeKey && attempt.stripeKey !== portal.settings.stripe?.publishableKey) {
    return cardOutcome(db, await cancelAttempt(portal, attempt));
  }

  const onButton =
    acceptedTotal === undefined
      ? attempt.amount + attempt.shownFee
      : requireAmount(acceptedTotal, attempt.currency, 'acceptedTotal');
  const booking = await requireBooking(db, guest, hasId(attempt.bookingId));
  // The guest has given up on the card at 3D Secure, so it must not be charged if this one is not.
  if (attempt.status === 'authenticating') await moveAttempt(db, attempt, { status: 'open' });
  const card = await gateway.readCard(source).catch(async (err: unknown) => {
    const isRefused = err instanceof GatewayRefusal;
    log.warn({ err: (isRefused && err.cause) || err }, 'card not read');
    const failure = isRefused ? err.message : messages.paymentFailed;
    await moveAttempt(db, { ...attempt, status: 'open' }, { failure });
  });
  // Another tap may have paid meanwhile, so even this failure is told from what is stored.
  if (!card) return cardOutcome(db, attempt);

  const fee = feeOn(attempt.amount, booking, card.country);
  const total = attempt.amount + fee;
  if (total > onButton) return { kind: 'fee-consent', fee, total };

  const claimed = await claimAttempt(portal, guest, attempt, card.id);
  if (!claimed) return cardOutcome(db, attempt);
  // Counted after the claim, so that repeated taps are one card.
  if (!(await allowAttempt(portal, CARD_THROTTLE, String(guest.userId)))) {
    await moveAttempt(db, claimed, { status: 'open', failure: messages.tooManyCards });
    return cardOutcome(db, attempt);
  }
  const charge = { cardId: card.id, total, reference: booking.reference };
  return cardOutcome(db, attempt, await chargeCard(portal, claimed, charge));
}
