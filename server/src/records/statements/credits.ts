import type { StatementColumns } from '@gangway/shared/contract';
import { and, asc, eq, sql, type SQL } from 'drizzle-orm';
import { insertAll, type KeyedId } from '../../foundation/database/bulk-statements';
import type { Database } from '../../foundation/database/connection';
import { bookings } from '../bookings/tables';
import { ledgerEntries, type LedgerEntry } from '../ledger/tables';
import { bankCredits, creditParts, statementLayouts, type BankCredit } from './tables';

/** Gives each credit's id, with its key. */
export function addCredits(
  tx: Database,
  credits: (typeof bankCredits.$inferInsert)[],
): Promise<KeyedId<string>[]> {
  return insertAll(tx, bankCredits, credits, sql`returning id, key`);
}

export async function addCreditParts(
  tx: Database,
  parts: (typeof creditParts.$inferInsert)[],
): Promise<void> {
  await insertAll(tx, creditParts, parts);
}

/** False if someone has decided since `version`. Lock the bookings first. Back in review, it has no parts. */
export async function moveCredit(
  tx: Database,
  { id, version }: Pick<BankCredit, 'id' | 'version'>,
  change: Pick<BankCredit, 'status' | 'decidedBy' | 'changedAt'>,
): Promise<boolean> {
  const isWaiting = change.status === 'waiting';
  const moved = await tx
    .update(bankCredits)
    .set({
      ...change,
      version: version + 1,
      ...(isWaiting && { doubt: 'It was put back for review.' }),
    })
    .where(and(eq(bankCredits.id, id), eq(bankCredits.version, version)))
    .returning({ id: bankCredits.id });
  if (moved.length > 0 && isWaiting)
    await tx.delete(creditParts).where(eq(creditParts.creditId, id));
  return moved.length > 0;
}

export interface CreditPart {
  credit: BankCredit;
  line: LedgerEntry;
  reference: string;
  wasThere: boolean;
}

export function findCreditParts(db: Database, filter: SQL): Promise<CreditPart[]> {
  return db
    .select({
      credit: bankCredits,
      line: ledgerEntries,
      reference: bookings.reference,
      wasThere: creditParts.wasThere,
    })
    .from(creditParts)
    .innerJoin(bankCredits, eq(bankCredits.id, creditParts.creditId))
    .innerJoin(ledgerEntries, eq(ledgerEntries.id, creditParts.lineId))
    .innerJoin(bookings, eq(bookings.id, ledgerEntries.bookingId))
    .where(filter)
    .orderBy(asc(creditParts.lineId));
}

export async function saveLayout(
  tx: Database,
  headingsHash: string,
  columns: StatementColumns,
): Promise<void> {
  await tx
    .insert(statementLayouts)
    .values({ headingsHash, columns })
    .onConflictDoUpdate({ target: statementLayouts.headingsHash, set: { columns } });
}
