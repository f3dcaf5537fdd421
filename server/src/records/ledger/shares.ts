import { sharesOf, type Share } from '@gangway/shared/domain';
import type { StoredBooking } from '../bookings/tables';
import { paidTowardsTrip } from './balance';
import type { LedgerEntry } from './tables';

type Paid = Pick<LedgerEntry, 'amount' | 'towards' | 'payerId'>;

/** `places` has the lead first, who is also given what was paid for a place that is gone. */
export function sharesWithPaid(
  booking: Pick<StoredBooking, 'total' | 'priceLines' | 'shareWeights'>,
  places: readonly { id: number }[],
  ledger: readonly Paid[],
): Share[] {
  const ids = places.map(({ id }) => id);
  const placeOf = ({ payerId }: Paid) => Math.max(0, ids.indexOf(payerId ?? 0));
  return sharesOf(booking, ids).map((amount, index) => ({
    passengerId: ids[index] ?? 0,
    amount,
    paid: paidTowardsTrip(ledger.filter((line) => placeOf(line) === index)),
  }));
}
