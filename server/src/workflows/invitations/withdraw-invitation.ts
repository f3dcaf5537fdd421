import type { Withdrawal } from '@gangway/shared/contract';
import type { GuestCaller } from '../../records/accounts/caller';
import { requireLedBooking } from '../../records/trips/find-bookings';
import type { Context } from '../context';
import { clearPlace } from './clear-place';
import { lockPlace } from './lock-place';
import { cancelPaymentsOf, vacatePlace } from './vacate-place';

/** What the lead entered stays. What a guest has made their own does not. */
export async function withdrawInvitation(
  context: Context,
  lead: GuestCaller,
  withdrawal: Withdrawal,
): Promise<void> {
  await requireLedBooking(context.db, lead, withdrawal.bookingId);
  const vacated = await context.db.transaction(async (tx) => {
    const place = await lockPlace(tx, withdrawal);
    await vacatePlace(context, tx, place);
    if (place.acceptedAt) await clearPlace(tx, place);
    return place;
  });
  await cancelPaymentsOf(context, vacated);
}
