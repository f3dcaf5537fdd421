import type { Withdrawal } from '@gangway/shared/contract';
import type { GuestCaller } from '../auth/caller';
import { requireLedBooking } from '../bookings/find-bookings';
import type { Portal } from '../portal';
import { clearPlace } from './clear-place';
import { lockPlace } from './lock-place';
import { cancelPaymentsOf, vacatePlace } from './vacate-place';

/** What the lead entered stays. What a guest has made their own does not. */
export async function withdrawInvitation(
  portal: Portal,
  lead: GuestCaller,
  withdrawal: Withdrawal,
): Promise<void> {
  await requireLedBooking(portal.db, lead, withdrawal.bookingId);
  const vacated = await portal.db.transaction(async (tx) => {
    const place = await lockPlace(tx, withdrawal);
    await vacatePlace(portal, tx, place);
    if (place.acceptedAt) await clearPlace(tx, place);
    return place;
  });
  await cancelPaymentsOf(portal, vacated);
}
