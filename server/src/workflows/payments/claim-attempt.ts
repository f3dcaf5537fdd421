import { randomUUID } from 'node:crypto';
import {
  cardAmountMessage,
  messages,
  outdatedChoiceMessage,
  PAY_LINK_OBSTACLES,
} from '@gangway/shared/contract';
import { cardsUnderWay, type Booking } from '@gangway/shared/domain';
import type { Database } from '../../foundation/database/connection';
import { theRow } from '../../foundation/database/the-row';
import type { GuestCaller } from '../../records/accounts/caller';
import { hasId } from '../../records/bookings/filters';
import { lockBooking } from '../../records/bookings/lock-booking';
import { moveAttempt, reloadAttempt } from '../../records/payments/attempts';
import { findLinkedBooking, stateOfLink } from '../../records/payments/pay-links';
import type { Attempt } from '../../records/payments/tables';
import { requireBooking } from '../../records/trips/find-bookings';
import type { Context } from '../context';
import { cancelAttempt } from './cancel-attempt';
import { renewHold } from './renew-hold';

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

async function guestProblem(context: Context, tx: Database, guest: GuestCaller, attempt: Attempt) {
  const booking = await requireBooking(tx, guest, hasId(attempt.bookingId));
  if (booking.isCancelled) return messages.bookingCancelled;
  if (booking.isOnHold) return messages.bookingOnHold;
  return attempt.orderId === null
    ? tripProblem(booking, attempt)
    : renewHold(context, tx, booking, attempt.orderId);
}

async function linkProblem(tx: Database, attempt: Attempt, now: Date) {
  const booking = await findLinkedBooking(tx, hasId(attempt.bookingId));
  const link = theRow(booking.links.filter(({ id }) => id === attempt.payLinkId));
  const others = booking.attempts.filter(({ id }) => id !== attempt.id);
  // A card that is already with its bank may finish, though the link has expired since.
  const at = attempt.status === 'authenticating' ? attempt.activeAt : now;
  return PAY_LINK_OBSTACLES[stateOfLink(link, { ...booking, attempts: others }, at)];
}

/**
 * Wins the right to send one card to Stripe, and from then on the amount counts against what
 * remains. Null if another request has won it, or if the attempt can no longer be paid, in
 * which case it is cancelled with the reason.
 */
export async function claimAttempt(
  context: Context,
  guest: GuestCaller | null,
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

    const problem = await (guest
      ? guestProblem(context, tx, guest, current)
      : linkProblem(tx, current, context.now()));
    if (problem) return { problem };

    const change = { tryKey, paymentMethodId, failure: null, activeAt: context.now() };
    return { claimed: await moveAttempt(tx, current, { ...change, status: 'charging' }) };
  });

  if (problem)
    await cancelAttempt(context, seen, `${problem.replace(/\.$/, '')}. ${messages.notCharged}`);
  return claimed ? { ...claimed, tryKey } : null;
}
