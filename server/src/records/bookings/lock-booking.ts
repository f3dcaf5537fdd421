import { phrase } from '@gangway/shared/domain';
import { asc, type SQL } from 'drizzle-orm';
import type { Database } from '../../foundation/database/database';
import { notFound } from '../../foundation/http/refusal';
import { bookings, type StoredBooking } from './tables';

/**
 * Every change to a booking's money starts here, so that those changes happen one at a time.
 * Take it before the lock on an extra's seats, or two transactions can wait on each other.
 */
export async function lockBooking(tx: Database, filter: SQL): Promise<StoredBooking> {
  const [booking] = await tx.select().from(bookings).where(filter).for('no key update');
  if (!booking) throw notFound(phrase('There is no booking with that reference.'));
  return booking;
}

/**
 * For a change to several. In the order of their ids, so that two such changes cannot deadlock.
 * An import locks in its file's order, so `waitForOtherImports` comes first.
 */
export async function lockBookings(tx: Database, filter: SQL | undefined): Promise<void> {
  const { id } = bookings;
  await tx.select({ id }).from(bookings).where(filter).orderBy(asc(id)).for('no key update');
}
