import { sql } from 'drizzle-orm';
import { insertAll, type KeyedId } from '../../foundation/database/bulk-statements';
import type { Database } from '../../foundation/database/connection';
import { theRow } from '../../foundation/database/the-row';
import { ledgerEntries, type LedgerEntry } from './tables';

// The only writes to the ledger. Lock the booking first, unless this transaction made it.

type NewLine = typeof ledgerEntries.$inferInsert;

export async function addLine(tx: Database, line: NewLine): Promise<LedgerEntry> {
  return theRow(await tx.insert(ledgerEntries).values(line).returning());
}

/** Undefined if the line's `source` has written it before. */
export async function addLineOnce(tx: Database, line: NewLine): Promise<LedgerEntry | undefined> {
  const [added] = await tx.insert(ledgerEntries).values(line).onConflictDoNothing().returning();
  return added;
}

/** Every line must set the same columns. */
export async function addLines(tx: Database, lines: NewLine[]): Promise<void> {
  await insertAll(tx, ledgerEntries, lines);
}

/** The same, but it gives each line's id, with its source as the key. */
export function addLinesWithSources(tx: Database, lines: NewLine[]): Promise<KeyedId<string>[]> {
  return insertAll(tx, ledgerEntries, lines, sql`returning id, source as key`);
}
