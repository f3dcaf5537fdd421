import { and, eq, sql, type SQL } from 'drizzle-orm';
import {
  insertAll,
  updateAll,
  type RowChange,
  type KeyedId,
} from '../../foundation/database/bulk-statements';
import type { Database } from '../../foundation/database/connection';
import { hasId } from './filters';
import { bookings, creationKeys, surveyAnswers, type StoredBooking } from './tables';

/** Gives each booking's id, with its reference as the key. */
export function addBookings(
  tx: Database,
  rows: (typeof bookings.$inferInsert)[],
): Promise<KeyedId<string>[]> {
  return insertAll(tx, bookings, rows, sql`returning id, reference as key`);
}

/** False, and nothing is changed, unless the booking meets `onlyIf`. */
export async function updateBooking(
  tx: Database,
  id: number,
  changes: Partial<StoredBooking>,
  onlyIf?: SQL,
): Promise<boolean> {
  const saved = await tx
    .update(bookings)
    .set(changes)
    .where(and(hasId(id), onlyIf))
    .returning({ id: bookings.id });
  return saved.length > 0;
}

/** The `importedCells` of a change are added to those that are stored. */
export function updateBookings(tx: Database, changes: RowChange<StoredBooking>[]): Promise<void> {
  return updateAll(tx, bookings, changes, 'importedCells');
}

export async function addCreationKey(
  tx: Database,
  key: typeof creationKeys.$inferInsert,
): Promise<void> {
  await tx.insert(creationKeys).values(key);
}

/** With `ifUnanswered`, false if the booking has other answers already. */
export async function saveSurveyAnswers(
  db: Database,
  { bookingId, ...answered }: typeof surveyAnswers.$inferInsert,
  ifUnanswered?: boolean,
): Promise<boolean> {
  const setWhere = ifUnanswered ? eq(surveyAnswers.answers, answered.answers) : undefined;
  const saved = await db
    .insert(surveyAnswers)
    .values({ bookingId, ...answered })
    .onConflictDoUpdate({ target: surveyAnswers.bookingId, set: answered, setWhere })
    .returning({ bookingId: surveyAnswers.bookingId });
  return saved.length > 0;
}

export async function deleteSurveyAnswers(tx: Database, bookingId: number): Promise<void> {
  await tx.delete(surveyAnswers).where(eq(surveyAnswers.bookingId, bookingId));
}
