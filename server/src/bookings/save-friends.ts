import type { GuestCaller } from '../auth/caller';
import type { Database } from '../db/database';
import { notFound } from '../http/refusal';
import { hasId, requireBooking } from './find-bookings';
import { bookings } from './tables';

export async function saveFriends(
  db: Database,
  guest: GuestCaller,
  bookingId: number,
  friends: string,
): Promise<void> {
  const booking = await requireBooking(db, guest, hasId(bookingId));
  if (!booking.viewerIsLead) throw notFound();
  await db.update(bookings).set({ friends }).where(hasId(bookingId));
}
