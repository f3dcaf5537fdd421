import { and, eq, ne, sql } from 'drizzle-orm';
import { bookings } from '../bookings/tables';
import { ledgerEntries, type LedgerEntry } from '../ledger/tables';
import type { Portal } from '../portal';

/** Live keys cannot see a test payment, and no card is owed anything of it. */
export function isLeftFromTesting({ gateway }: Portal, { isTest }: LedgerEntry): boolean {
  return isTest && gateway?.isLive === true;
}

/** The references of the bookings on which test money still counts. */
export async function bookingsWithTestMoney({ db }: Portal): Promise<string[]> {
  const { reference } = bookings;
  const { bookingId, isTest, towards, amount } = ledgerEntries;
  const rows = await db
    .select({ reference })
    .from(ledgerEntries)
    .innerJoin(bookings, eq(bookings.id, bookingId))
    .where(and(isTest, ne(towards, 'fee')))
    .groupBy(reference)
    .having(sql`sum(${amount}) > 0`)
    .orderBy(reference);
  return rows.map((row) => row.reference);
}
