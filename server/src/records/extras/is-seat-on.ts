import { eq, inArray, type SQL } from 'drizzle-orm';
import type { Database } from '../../foundation/database/database';
import { extraOrders, extraSeats } from './tables';

/** Seats are indexed by their order, so a passenger's are found through the booking. */
export function isSeatOn(db: Database, bookingId: number): SQL {
  const orders = db
    .select({ id: extraOrders.id })
    .from(extraOrders)
    .where(eq(extraOrders.bookingId, bookingId));
  return inArray(extraSeats.orderId, orders);
}
