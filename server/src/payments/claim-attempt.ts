import { cardAmountMessage, messages } from '@gangway/shared/contract';
import type { Booking } from '@gangway/shared/domain';
import { and, eq, inArray, isNull, ne, sum } from 'drizzle-orm';
import { randomUUID } from 'node:crypto';
import type { GuestCaller } from '../auth/caller';
import { hasId, requireBooking } from '../bookings/find-bookings';
import { lockBooking } from '../bookings/lock-booking';
import type { Database } from '../db/database';
import { renewHold } from '../extras/renew-hold';
import type { Portal } from '../portal';
import { moveAttempt, reloadAttempt } from './attempts';
import { cancelAttempt } from './cancel-attempt';
import { SUBMITTED, paymentAttempts, type Attempt } from './tables';

export type Try = Attempt & { tryKey: string };

/** Here the payer's own other cards count too: they may have two tabs open. */
async function balanceProblem(tx: Database, booking: Booking, attempt: Attempt) {
  const { id, bookingId, orderId, status, amount } = paymentAttempts;
  const [others] = await tx
    .select({ pending: sum(amount) })
    .from(paymentAttempts)
    .where(
      and(
        eq(bookingId, booking.id),
        ne(id, attempt.id),
        isNull(orderId),
        inArray(status, SUBMITTED),
      ),
    );
  const pendingByOthers = Number(others?.pending ?? 0);
  return cardAmountMessage(attempt.amount, { ...booking, pendingByOthers });
}

/**
 * Wins the right to send one card to Stripe, and from then on the amount counts against what
 * remains. Null if another request has won it, or if the attempt can no longer be paid, in
 * which case it is cancelled with the reason.
 */
export async function claimAttempt(
  portal: Portal,
  guest: GuestCaller,
  seen: Attempt,
  paymentMethodId: string | null,
): Promise<Try | null> {
  const tryKey = randomUUID();
  const { claimed, problem } = await portal.db.transaction(async (tx) => {
    await lockBooking(tx, hasId(seen.bookingId));
    const current = await reloadAttempt(tx, seen);
    // A webhook may have reopened it after a failed 3D Secure, which is no obstacle to this card.
    const isWaiting = current.status === 'open' || current.status === 'authenticating';
    if (!isWaiting || current.tryKey !== seen.tryKey) return {};

    const booking = await requireBooking(tx, guest, hasId(seen.bookingId));
    if (booking.isCancelled) return { problem: messages.bookingCancelled };
    if (booking.isOnHold) return { problem: messages.bookingOnHold };
    const problem = await (seen.orderId === null
      ? balanceProblem(tx, booking, seen)
      : renewHold(portal, tx, booking, seen.orderId));
    if (problem) return { problem };

    const change = { tryKey, paymentMethodId, failure: null, activeAt: portal.now() };
    return { claimed: await moveAttempt(tx, current, { ...change, status: 'charging' }) };
  });

  if (problem)
    await cancelAttempt(portal, seen, `${problem.replace(/\.$/, '')}. ${messages.notCharged}`);
  return claimed ? { ...claimed, tryKey } : null;
}
