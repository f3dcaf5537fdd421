import { messages, type WireSeatNames } from '@gangway/shared/contract';
import { and, eq, inArray } from 'drizzle-orm';
import type { GuestCaller } from '../auth/caller';
import { findBookings } from '../bookings/find-bookings';
import { invalidField, notFound } from '../http/refusal';
import { recordActivity } from '../office/record-activity';
import type { Portal } from '../portal';
import { extraOrders, extraSeats } from './tables';

/** Anyone on a booking may correct the names on its seats. All are changed, or none. */
export async function renameSeats(
  { db, now }: Portal,
  guest: GuestCaller,
  { guests }: WireSeatNames,
): Promise<void> {
  const bookingIds = (await findBookings(db, guest)).map(({ id }) => id);
  await db.transaction(async (tx) => {
    const theirOrders = tx
      .select({ id: extraOrders.id })
      .from(extraOrders)
      .where(and(inArray(extraOrders.bookingId, bookingIds), eq(extraOrders.status, 'paid')));
    // In one order, so that two guests saving at once cannot deadlock.
    for (const { id, name, last_name: lastName } of [...guests].sort((a, b) => a.id - b.id)) {
      if (!name || !lastName) throw invalidField('guests', messages.fillGuestNames);
      const [seat] = await tx
        .update(extraSeats)
        .set({ firstName: name, lastName })
        .where(and(eq(extraSeats.id, id), inArray(extraSeats.orderId, theirOrders)))
        .returning();
      if (!seat) throw notFound();
    }
    if (guest.kind === 'admin-view') {
      const { adminName: actor, bookingId } = guest;
      await recordActivity(tx, { at: now(), actor, action: 'rename-seats', bookingId });
    }
  });
}
