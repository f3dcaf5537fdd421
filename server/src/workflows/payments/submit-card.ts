import { messages } from '@gangway/shared/contract';
import type { CardOutcome } from '@gangway/shared/domain';
import { requireAmount } from '../../foundation/http/require-amount';
import type { CardSource } from '../../foundation/stripe/gateway';
import { GatewayRefusal } from '../../foundation/stripe/gateway-refusal';
import { requireGateway } from '../../foundation/stripe/require-gateway';
import type { GuestCaller } from '../../records/accounts/caller';
import { hasId } from '../../records/bookings/filters';
import { moveAttempt } from '../../records/payments/attempts';
import { findLinkedBooking } from '../../records/payments/pay-links';
import type { Attempt } from '../../records/payments/tables';
import { requireBooking } from '../../records/trips/find-bookings';
import type { Context } from '../context';
import { cancelAttempt } from './cancel-attempt';
import { cardOutcome } from './card-outcome';
import { allowCard } from './card-throttle';
import { chargeCard } from './charge-card';
import { claimAttempt } from './claim-attempt';
import { continueAttempt } from './continue-attempt';
import { feeOn } from './open-attempt';

function takesCard({ status, paymentMethodId }: Attempt, source: CardSource): boolean {
  const isRepeat = 'paymentMethodId' in source && source.paymentMethodId === paymentMethodId;
  return status === 'open' || (status === 'authenticating' && !isRepeat);
}

/** No `guest` stands for the payer of a link. */
export async function submitCard(
  context: Context,
  guest: GuestCaller | null,
  attempt: Attempt,
  source: CardSource,
  acceptedTotal: number | string | undefined,
): Promise<CardOutcome> {
  const { db, log } = context;
  const gateway = requireGateway(context);
  if (!takesCard(attempt, source)) return continueAttempt(context, guest, attempt);
  // Its card form still talks to the account or mode of the old keys.
  if (attempt.stripeKey && attempt.stripeKey !== context.settings.stripe?.publishableKey) {
    return cardOutcome(db, await cancelAttempt(context, attempt));
  }

  const onButton =
    acceptedTotal === undefined
      ? attempt.amount + attempt.shownFee
      : requireAmount(acceptedTotal, attempt.currency, 'acceptedTotal');
  const booking = await (guest
    ? requireBooking(db, guest, hasId(attempt.bookingId))
    : findLinkedBooking(db, hasId(attempt.bookingId)));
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

  const claimed = await claimAttempt(context, guest, attempt, card.id);
  if (!claimed) return cardOutcome(db, attempt);
  // Counted after the claim, so that repeated taps are one card.
  if (!(await allowCard(context, attempt))) {
    await moveAttempt(db, claimed, { status: 'open', failure: messages.tooManyCards });
    return cardOutcome(db, attempt);
  }
  const charge = { cardId: card.id, total, reference: booking.reference };
  return cardOutcome(db, attempt, await chargeCard(context, claimed, charge));
}
