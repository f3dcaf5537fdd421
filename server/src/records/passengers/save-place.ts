import { ERASED_FIELDS, type PlainDate } from '@gangway/shared/domain';
import { eq, sql } from 'drizzle-orm';
import { inBatches } from '../../foundation/batches';
import {
  insertAll,
  isAnyOf,
  updateAll,
  type RowChange,
  type KeyedId,
} from '../../foundation/database/bulk-statements';
import type { Database } from '../../foundation/database/connection';
import { theRow } from '../../foundation/database/the-row';
import { passengers, type PassengerRow } from './tables';

type NewPlace = typeof passengers.$inferInsert;

/** Gives each place's id, with its booking's id as the key. */
export function addLeadPlaces(tx: Database, places: NewPlace[]): Promise<KeyedId<number>[]> {
  return insertAll(tx, passengers, places, sql`returning id, booking_id as key`);
}

export async function addPlaces(tx: Database, places: NewPlace[]): Promise<void> {
  for await (const batch of inBatches(places)) await insertAll(tx, passengers, batch);
}

export async function updatePlace(
  tx: Database,
  id: number,
  changes: Partial<PassengerRow>,
): Promise<PassengerRow> {
  return theRow(await tx.update(passengers).set(changes).where(eq(passengers.id, id)).returning());
}

export function updatePlaces(tx: Database, changes: RowChange<PassengerRow>[]): Promise<void> {
  return updateAll(tx, passengers, changes);
}

export async function dropPlaces(tx: Database, ids: number[]): Promise<void> {
  if (ids.length > 0) await tx.delete(passengers).where(isAnyOf(passengers.id, ids));
}

/** Leaves whoever had this place as their guardian without one. */
export async function forgetGuardian(tx: Database, guardianId: number): Promise<void> {
  await tx
    .update(passengers)
    .set({ guardianId: null })
    .where(eq(passengers.guardianId, guardianId));
}

const BLANKS = Object.fromEntries(ERASED_FIELDS.map((field) => [field, null]));

export async function erasePlaces(tx: Database, ids: number[], erasedOn: PlainDate): Promise<void> {
  await tx
    .update(passengers)
    .set({ ...BLANKS, erasedOn })
    .where(isAnyOf(passengers.id, ids));
}
