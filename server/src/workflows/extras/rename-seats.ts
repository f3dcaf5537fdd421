import { EDIT_CONFLICT, type WireSeatNames } from '@gangway/shared/contract';
import { fullName, namedPassengers, t, type Booking } from '@gangway/shared/domain';
import { and, eq, inArray } from 'drizzle-orm';
import type { GuestCaller } from '../../records/accounts/caller';
import { giveSeat } from '../../records/extras/seat-holders';
import { findBookings } from '../../records/trips/find-bookings';
import { lockBookings } from '../../records/bookings/lock-booking';
import { bookings } from '../../records/bookings/tables';
import type { Database } from '../../foundation/database/database';
import { Refusal, notFound } from '../../foundation/http/refusal';
import { recordActivity } from '../../records/activity/record-activity';
import type { Context } from '../context';
import { linkSeats } from '../../records/extras/link-seats';
import { requireName } from './require-name';
import { extraOrders, extraSeats, type ExtraOrder } from '../../records/extras/tables';

/** Gives the seat's order. */
async function renameSeat(
  tx: Database,
  trips: Booking[],
  { id, based_on: seen, ...given }: WireSeatNames['guests'][number],
): Promise<ExtraOrder> {
  const [found] = await tx
    .select({ seat: extraSeats, order: extraOrders })
    .from(extraSeats)
    .innerJoin(extraOrders, eq(extraOrders.id, extraSeats.orderId))
    .where(and(eq(extraSeats.id, id), eq(extraOrders.status, 'paid')));
  const booking = trips.find((trip) => trip.id === found?.order.bookingId);
  if (!found || !booking) throw notFound();
  const { seat, order } = found;

  const name = requireName(
    'guests',
    { firstName: given.name, lastName: given.last_name, singleName: given.single_name === 1 },
    [seat, ...namedPassengers(booking.passengers)],
  );
  if (seat.firstName === name.firstName && seat.lastName === name.lastName) return order;
  if (seen && (seat.firstName !== seen.name || seat.lastName !== seen.last_name)) {
    const message = t('Someone else has just changed a name to {name}, so nothing was saved.', {
      name: fullName(seat),
    });
    throw new Refusal(409, EDIT_CONFLICT, message);
  }
  await giveSeat(tx, id, name);
  return order;
}

/** Anyone on a booking may correct the names on its seats. All are changed, or none. */
export async function renameSeats(
  { db, now }: Context,
  guest: GuestCaller,
  { guests }: WireSeatNames,
): Promise<void> {
  const trips = await findBookings(db, guest);
  await db.transaction(async (tx) => {
    // So that of two guests saving at once, the second sees what the first has written.
    await lockBookings(
      tx,
      inArray(
        bookings.id,
        trips.map(({ id }) => id),
      ),
    );
    const orders = new Map<number, ExtraOrder>();
    for (const change of guests) {
      const order = await renameSeat(tx, trips, change);
      orders.set(order.id, order);
    }
    for (const order of orders.values()) await linkSeats(tx, order);
    if (guest.kind === 'admin-view') {
      const { adminName: actor, bookingId } = guest;
      await recordActivity(tx, { at: now(), actor, action: 'rename-seats', bookingId });
    }
  });
}
