import { isDeepStrictEqual } from 'node:util';
import { CHOICE_OUTDATED, sumMessage, type NewShares } from '@gangway/shared/contract';
import {
  formatMoney,
  sharesOf,
  sumOf,
  toMinorUnits,
  weightsFor,
  phrase,
} from '@gangway/shared/domain';
import { asc, desc, eq } from 'drizzle-orm';
import { invalidField, Refusal } from '../../foundation/http/refusal';
import { recordActivity } from '../../records/activity/record-activity';
import { updateBooking } from '../../records/bookings/save-booking';
import type { StoredBooking } from '../../records/bookings/tables';
import { passengers } from '../../records/passengers/tables';
import type { Context } from '../context';
import { lockLiveBooking, type BookingCall } from './booking-call';
import { requirePrice } from './check-terms';

function outdated(): Refusal {
  const cause = phrase(
    'The price, the passengers or the shares have changed meanwhile. Please look at them again.',
  );
  return new Refusal(409, CHOICE_OUTDATED, cause);
}

function requireWeights(
  booking: StoredBooking,
  placeIds: number[],
  wanted: NonNullable<NewShares['shares']>,
) {
  const { currency, total } = booking;
  if (wanted.length !== placeIds.length) throw outdated();
  const shares = placeIds.map((passengerId) => {
    const share = wanted.find((each) => each.passengerId === passengerId);
    if (!share) throw outdated();
    return { passengerId, amount: requirePrice(share.amount, currency, `share-${passengerId}`) };
  });
  const problem = sumMessage(
    'shares',
    shares.map(({ amount }) => amount),
    total,
    currency,
  );
  if (problem) throw invalidField('shares', problem);
  return weightsFor(booking, shares);
}

/** For the office, and for a lead whose right to the booking has been checked. */
export function setShares(
  { db, now }: Context,
  { reference, actor }: BookingCall,
  { shares, replaces }: NewShares,
): Promise<void> {
  return db.transaction(async (tx) => {
    const booking = await lockLiveBooking(tx, reference);
    const { id: bookingId, currency } = booking;
    const places = await tx
      .select({ id: passengers.id })
      .from(passengers)
      .where(eq(passengers.bookingId, bookingId))
      .orderBy(desc(passengers.isLead), asc(passengers.id));
    const ids = places.map(({ id }) => id);
    const before = sharesOf(booking, ids);
    const seen = replaces?.map((amount) => toMinorUnits(amount, currency)) ?? before;
    const isAsSeen = isDeepStrictEqual(seen, before);
    if (!isAsSeen && sumOf(seen) !== booking.total) throw outdated();
    const shareWeights = shares && requireWeights(booking, ids, shares);
    const after = sharesOf({ ...booking, shareWeights }, ids);
    // Also a call that is sent again because its answer was lost.
    if (isDeepStrictEqual(after, before)) return;
    if (!isAsSeen) throw outdated();
    await updateBooking(tx, bookingId, { shareWeights });
    const detail = after.map((amount) => formatMoney(amount, currency)).join(', ');
    await recordActivity(tx, { at: now(), actor, action: 'set-shares', bookingId, detail });
  });
}
