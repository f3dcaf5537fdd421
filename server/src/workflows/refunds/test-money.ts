import { and, eq, ne, sql } from 'drizzle-orm';
import { bookings } from '../../records/bookings/tables';
import { ledgerEntries, type LedgerEntry } from '../../records/ledger/tables';
import type { Context } from '../context';

/** Live keys cannot see a test payment, and no card is owed anything of it. */
export function isLeftFromTesting({ gateway }: Context, { isTest }: LedgerEntry): boolean {
  return isTest && gateway?.isLive === true;
}

/** The references of the bookings on which test money still counts. */
export async function bookingsWithTestMoney({ db }: Context): Promise<string[]> {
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
