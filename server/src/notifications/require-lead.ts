import { and, eq } from 'drizzle-orm';
import type { GuestCaller } from '../auth/caller';
import { users } from '../auth/tables';
import type { Database } from '../db/database';
import { notFound } from '../http/refusal';
import { passengers } from '../passengers/tables';

/** The guest on whose behalf an admin sends a booking's mail. */
export async function requireLead(db: Database, bookingId: number): Promise<GuestCaller> {
  const [lead] = await db
    .select({ userId: users.id, email: users.email })
    .from(passengers)
    .innerJoin(users, eq(users.id, passengers.userId))
    .where(and(eq(passengers.bookingId, bookingId), eq(passengers.isLead, true)));
  if (!lead) throw notFound(`No booking has the id ${bookingId}.`);
  return { kind: 'guest', ...lead };
}
