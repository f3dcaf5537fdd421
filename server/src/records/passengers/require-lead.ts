import { and, eq } from 'drizzle-orm';
import type { GuestCaller } from '../accounts/caller';
import { users } from '../accounts/tables';
import type { Database } from '../../foundation/database/database';
import { notFound } from '../../foundation/http/refusal';
import { passengers } from './tables';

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
