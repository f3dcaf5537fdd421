import { eq } from 'drizzle-orm';
import type { Database } from '../../foundation/database/connection';
import { theRow } from '../../foundation/database/the-row';
import { departures, notices, type DepartureRow } from './tables';

export async function updateDeparture(
  tx: Database,
  id: number,
  changes: Partial<DepartureRow>,
): Promise<void> {
  await tx.update(departures).set(changes).where(eq(departures.id, id));
}

export async function addNotice(
  tx: Database,
  notice: typeof notices.$inferInsert,
): Promise<number> {
  return theRow(await tx.insert(notices).values(notice).returning()).id;
}
