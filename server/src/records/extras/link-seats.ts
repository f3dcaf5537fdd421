import { namesakesOf } from '@gangway/shared/domain';
import { and, asc, eq, or } from 'drizzle-orm';
import type { Database } from '../../foundation/database/database';
import { passengers } from '../passengers/tables';
import { extraOrders, extraSeats, type ExtraOrder } from './tables';

/**
 * Ties each of an order's loose seats to the one passenger who has its name, so that it follows a
 * correction of that name. A second seat in the same name is a namesake's, and stays loose.
 */
export async function linkSeats(tx: Database, order: ExtraOrder): Promise<void> {
  const { id, firstName, lastName } = passengers;
  const places = await tx
    .select({ id, firstName, lastName })
    .from(passengers)
    .where(eq(passengers.bookingId, order.bookingId));
  const rows = await tx
    .select({ seat: extraSeats })
    .from(extraSeats)
    .innerJoin(extraOrders, eq(extraOrders.id, extraSeats.orderId))
    .where(
      and(
        eq(extraOrders.bookingId, order.bookingId),
        eq(extraOrders.extraDateId, order.extraDateId),
        or(eq(extraOrders.status, 'paid'), eq(extraOrders.id, order.id)),
      ),
    )
    .orderBy(asc(extraSeats.id));

  const seated = new Set(rows.map(({ seat }) => seat.passengerId));
  for (const { seat } of rows) {
    if (seat.orderId !== order.id || seat.passengerId !== null) continue;
    const [place, another] = namesakesOf(seat, places);
    if (!place || another || seated.has(place.id)) continue;
    seated.add(place.id);
    await tx.update(extraSeats).set({ passengerId: place.id }).where(eq(extraSeats.id, seat.id));
  }
}
