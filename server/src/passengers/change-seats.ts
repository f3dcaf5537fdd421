import { and, eq, inArray, type SQL } from 'drizzle-orm';
import type { Database } from '../db/database';
import { extraOrders, extraSeats } from '../extras/tables';

/** Changes some of a booking's seats. They are locked in order, as a guest's renaming locks them. */
export async function changeSeats(
  tx: Database,
  bookingId: number,
  filter: SQL | undefined,
  change: Partial<typeof extraSeats.$inferInsert>,
): Promise<void> {
  const orders = tx
    .select({ id: extraOrders.id })
    .from(extraOrders)
    .where(eq(extraOrders.bookingId, bookingId));
  const seats = tx
    .select({ id: extraSeats.id })
    .from(extraSeats)
    .where(and(inArray(extraSeats.orderId, orders), filter))
    .orderBy(extraSeats.id)
    .for('no key update');
  await tx.update(extraSeats).set(change).where(inArray(extraSeats.id, seats));
}
