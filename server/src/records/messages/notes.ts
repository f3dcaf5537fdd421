import { and, desc, eq } from 'drizzle-orm';
import { isAnyOf } from '../../foundation/database/bulk-statements';
import type { Database } from '../../foundation/database/connection';
import { bookingNotes, type BookingNote } from './tables';

/** The latest first. */
export function findNotes(db: Database, bookingIds: number[]): Promise<BookingNote[]> {
  return db
    .select()
    .from(bookingNotes)
    .where(isAnyOf(bookingNotes.bookingId, bookingIds))
    .orderBy(desc(bookingNotes.id));
}

export async function addNote(tx: Database, note: typeof bookingNotes.$inferInsert): Promise<void> {
  await tx.insert(bookingNotes).values(note).onConflictDoNothing();
}

export async function deleteNote(
  tx: Database,
  bookingId: number,
  id: number,
): Promise<BookingNote | undefined> {
  return (
    await tx
      .delete(bookingNotes)
      .where(and(eq(bookingNotes.id, id), eq(bookingNotes.bookingId, bookingId)))
      .returning()
  )[0];
}
