import { tn, type SeatHolder } from '@gangway/shared/domain';
import { and, eq } from 'drizzle-orm';
import type { Database } from '../../foundation/database/database';
import { theRow } from '../../foundation/database/the-row';
import { linkSeats } from './link-seats';
import { extraOrders, extraSeats, type ExtraOrder } from './tables';

/** Call it with the seats locked. Gives the order's id. */
export async function addOrder(
  tx: Database,
  order: typeof extraOrders.$inferInsert,
  people: SeatHolder[],
): Promise<number> {
  const added = theRow(await tx.insert(extraOrders).values(order).returning());
  await tx.insert(extraSeats).values(people.map((person) => ({ ...person, orderId: added.id })));
  await linkSeats(tx, added);
  return added.id;
}

export async function updateOrder(
  tx: Database,
  id: number,
  changes: Partial<Pick<ExtraOrder, 'status' | 'heldUntil' | 'extraDateId'>>,
): Promise<void> {
  await tx.update(extraOrders).set(changes).where(eq(extraOrders.id, id));
}

export async function cancelPaidOrders(tx: Database, bookingId: number): Promise<void> {
  await tx
    .update(extraOrders)
    .set({ status: 'cancelled' })
    .where(and(eq(extraOrders.bookingId, bookingId), eq(extraOrders.status, 'paid')));
}

export function describeOrder(extraName: string, people: number): string {
  return tn(people, '{extra} ({count} guest)', '{extra} ({count} guests)', { extra: extraName });
}
