import type { SeatHolder } from '@gangway/shared/domain';
import type { Database } from '../db/database';
import { theRow } from '../db/the-row';
import { extraOrders, extraSeats } from './tables';

/** Call it with the seats locked. Gives the order's id. */
export async function addOrder(
  tx: Database,
  order: typeof extraOrders.$inferInsert,
  people: SeatHolder[],
): Promise<number> {
  const { id: orderId } = theRow(await tx.insert(extraOrders).values(order).returning());
  await tx.insert(extraSeats).values(people.map((person) => ({ ...person, orderId })));
  return orderId;
}

export function describeOrder(extraName: string, people: number): string {
  return `${extraName} (${people} ${people === 1 ? 'guest' : 'guests'})`;
}
