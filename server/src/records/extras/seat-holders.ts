import type { SeatHolder } from '@gangway/shared/domain';
import { and, eq, inArray, type SQL } from 'drizzle-orm';
import type { Database } from '../../foundation/database/database';
import { extraOrders, extraSeats } from './tables';

/** Seats are indexed by their order, so a passenger's are found through the booking. */
function isSeatOn(db: Database, bookingId: number): SQL {
  const orders = db
    .select({ id: extraOrders.id })
    .from(extraOrders)
    .where(eq(extraOrders.bookingId, bookingId));
  return inArray(extraSeats.orderId, orders);
}

/** The seat is loose until `linkSeats` finds its new holder's place. */
export async function giveSeat(tx: Database, id: number, holder: SeatHolder): Promise<void> {
  await tx
    .update(extraSeats)
    .set({ ...holder, passengerId: null })
    .where(eq(extraSeats.id, id));
}

export async function renameSeatsOn(
  tx: Database,
  bookingId: number,
  filter: SQL | undefined,
  name: SeatHolder,
): Promise<void> {
  await tx
    .update(extraSeats)
    .set(name)
    .where(and(isSeatOn(tx, bookingId), filter));
}

/** The place's seats keep their name, and no longer follow its own. */
export async function unlinkSeats(
  tx: Database,
  place: { id: number; bookingId: number },
): Promise<void> {
  await tx
    .update(extraSeats)
    .set({ passengerId: null })
    .where(and(isSeatOn(tx, place.bookingId), eq(extraSeats.passengerId, place.id)));
}
