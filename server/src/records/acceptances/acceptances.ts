import { and, desc, eq, type SQL } from 'drizzle-orm';
import { isAnyOf } from '../../foundation/database/bulk-statements';
import type { Database } from '../../foundation/database/database';
import { theRow } from '../../foundation/database/the-row';
import { termsVersions } from '../catalogue/tables';
import { acceptances, type AcceptanceRow } from './tables';

export type AcceptanceRecord = AcceptanceRow & { terms: typeof termsVersions.$inferSelect };

export async function addAcceptance(
  tx: Database,
  values: typeof acceptances.$inferInsert,
): Promise<AcceptanceRow> {
  return theRow(await tx.insert(acceptances).values(values).returning());
}

/** Latest first. */
export async function findAcceptances(db: Database, filter: SQL): Promise<AcceptanceRecord[]> {
  const rows = await db
    .select({ acceptance: acceptances, terms: termsVersions })
    .from(acceptances)
    .innerJoin(termsVersions, eq(termsVersions.id, acceptances.termsId))
    .where(filter)
    .orderBy(desc(acceptances.id));
  return rows.map(({ acceptance, terms }) => ({ ...acceptance, terms }));
}

/** What someone accepted for themselves goes. What they accepted for a child stays, under `mark`. */
export async function eraseAcceptances(
  tx: Database,
  bookingId: number,
  names: string[],
  mark: string,
): Promise<void> {
  const isAboard = eq(acceptances.bookingId, bookingId);
  await tx.delete(acceptances).where(and(isAboard, isAnyOf(acceptances.passengerName, names)));
  await tx
    .update(acceptances)
    .set({ guardianName: mark, typedName: mark })
    .where(and(isAboard, isAnyOf(acceptances.guardianName, names)));
}
