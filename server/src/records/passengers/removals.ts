import { and, eq } from 'drizzle-orm';
import { hasReference } from '../bookings/filters';
import { bookings } from '../bookings/tables';
import type { Database } from '../../foundation/database/database';
import { removals } from './tables';

/** For a user who has no place on this booking: whether they once had one, or an invitation. */
export async function wasRemoved(
  db: Database,
  userId: number,
  reference: string,
): Promise<boolean> {
  const found = await db
    .select({ id: bookings.id })
    .from(removals)
    .innerJoin(bookings, eq(bookings.id, removals.bookingId))
    .where(and(eq(removals.userId, userId), hasReference(reference)));
  return found.length > 0;
}

export async function noteRemoval(tx: Database, userId: number, bookingId: number): Promise<void> {
  await tx.insert(removals).values({ userId, bookingId }).onConflictDoNothing();
}
