import { cardAmountMessage, messages, outdatedChoiceMessage } from '@gangway/shared/contract';
import { cardsUnderWay, type Booking } from '@gangway/shared/domain';
import { randomUUID } from 'node:crypto';
import type { GuestCaller } from '../../records/accounts/caller';
import { hasId } from '../../records/bookings/filters';
import { requireBooking } from '../../records/trips/find-bookings';
import { lockBooking } from '../../records/bookings/lock-booking';
import { renewHold } from './renew-hold';
import type { Context } from '../context';
import { moveAttempt, reloadAttempt } from '../../records/payments/attempts';
import { cancelAttempt } from './cancel-attempt';
import type { Attempt } from '../../records/payments/tables';

export type Try = Attempt & { tryKey: string };

/** Why the amount can no longer be paid towards the trip, or null if it can. */
function tripProblem(booking: Booking, attempt: Attempt): string | null {
  const others = cardsUnderWay(booking).filter(
    ({ transaction, extraDateId }) => transaction !== attempt.id && extraDateId === null,
  );
  // A payer who said what they had paid did not reckon with a card of theirs in another tab.
  if (attempt.paidByViewer !== null && others.some(({ transaction }) => transaction)) {
    return messages.earlierPaymentChecking;
  }
  // Here the payer's own other cards count too.
  const now = { ...booking, pendingByOthers: others.reduce((sum, { amount }) => sum + amount, 0) };
  // A card at 3D Secure has kept its place, and whoever paid since has reckoned with it.
  const choice = attempt.status === 'authenticating' ? null : attempt.choice;
  return (
    outdatedChoiceMessage({ ...attempt, choice }, now) ?? cardAmountMessage(attempt.amount, now)
  );
}

/**
 * Wins the right to send one card to Stripe, and from then on the amount counts against what
 * remains. Null if another request has won it, or if the attempt can no longer be paid, in
 * which case it is cancelled with the reason.
 */
export async function claimAttempt(
  context: Context,
  guest: GuestCaller,
  seen: Attempt,
  paymentMethodId: string | null,
): Promise<Try | null> {
  const tryKey = randomUUID();
  const { claimed, problem } = await context.db.transaction(async (tx) => {
    await lockBooking(tx, hasId(seen.bookingId));
    const current = await reloadAttempt(tx, seen);
    // A webhook may have reopened it after a failed 3D Secure, which is no obstacle to this card.
    const isWaiting = current.status === 'open' || current.status === 'authenticating';
    if (!isWaiting || current.tryKey !== seen.tryKey) return {};

    const booking = await requireBooking(tx, guest, hasId(seen.bookingId));
    if (booking.isCancelled) return { problem: messages.bookingCancelled };
    if (booking.isOnHold) return { problem: messages.bookingOnHold };
    const problem =
      seen.orderId === null
        ? tripProblem(booking, current)
        : await renewHold(context, tx, booking, seen.orderId);
    if (problem) return { problem };

    const change = { tryKey, paymentMethodId, failure: null, activeAt: context.now() };
    return { claimed: await moveAttempt(tx, current, { ...change, status: 'charging' }) };
  });

  if (problem)
    await cancelAttempt(context, seen, `${problem.replace(/\.$/, '')}. ${messages.notCharged}`);
  return claimed ? { ...claimed, tryKey } : null;
}
