import type { GuestCaller } from '../auth/caller';
import type { Database } from '../db/database';
import { hasId, requireLedBooking } from './find-bookings';
import { bookings } from './tables';

export async function saveFriends(
  db: Database,
  guest: GuestCaller,
  bookingId: number,
  friends: string,
): Promise<void> {
  await requireLedBooking(db, guest, bookingId);
  await db.update(bookings).set({ friends }).where(hasId(bookingId));
}
