import { and, eq, inArray, isNotNull, notExists, or } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import { lockBookings } from '../bookings/lock-booking';
import { bookings } from '../bookings/tables';
import type { Database } from '../../foundation/database/database';
import { waitForOtherImports } from '../bookings/import-lock';
import { passengers } from './tables';

/** Comes before the lock on the account, which a save or a payment takes after its booking's. */
export async function lockBookingsOf(tx: Database, userId: number): Promise<void> {
  await waitForOtherImports(tx);
  const theirs = tx
    .select({ id: passengers.bookingId })
    .from(passengers)
    .where(eq(passengers.userId, userId));
  await lockBookings(tx, inArray(bookings.id, theirs));
}

/**
 * Passes a new login on to the user's own places that list the old one, unless another passenger
 * there has it. An open invitation is left alone, since the lead who sent it would see the address.
 */
export async function followEmail(
  tx: Database,
  { userId, oldEmail, newEmail }: { userId: number; oldEmail: string; newEmail: string },
): Promise<void> {
  const other = alias(passengers, 'other');
  const holders = tx
    .select({ id: other.id })
    .from(other)
    .where(and(eq(other.bookingId, passengers.bookingId), eq(other.email, newEmail)));
  await tx
    .update(passengers)
    .set({ email: newEmail })
    .where(
      and(
        eq(passengers.userId, userId),
        eq(passengers.email, oldEmail),
        or(eq(passengers.isLead, true), isNotNull(passengers.acceptedAt)),
        notExists(holders),
      ),
    );
}
