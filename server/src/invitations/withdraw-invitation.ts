import type { Withdrawal } from '@gangway/shared/contract';
import type { GuestCaller } from '../auth/caller';
import { requireLedBooking } from '../bookings/find-bookings';
import type { Database } from '../db/database';
import { lockPlace } from './lock-place';
import { vacatePlace } from './vacate-place';

export async function withdrawInvitation(
  db: Database,
  lead: GuestCaller,
  withdrawal: Withdrawal,
): Promise<void> {
  await requireLedBooking(db, lead, withdrawal.bookingId);
  await db.transaction(async (tx) => vacatePlace(tx, await lockPlace(tx, withdrawal)));
}
