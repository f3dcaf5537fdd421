import { fullName, type AmountAndFee, type MinorUnits } from '@gangway/shared/domain';
import { and, asc, eq } from 'drizzle-orm';
import type { Database } from '../../foundation/database/database';
import { theRow } from '../../foundation/database/the-row';
import { passengers } from '../passengers/tables';
import { ledgerEntries, type LedgerEntry } from './tables';

export type Payment = LedgerEntry & AmountAndFee;

/** The card fee that was charged beside the payment with this source. */
export async function feeCharged(db: Database, paymentSource: string | null): Promise<MinorUnits> {
  if (!paymentSource) return 0;
  const { source, kind, towards } = ledgerEntries;
  const [feeLine] = await db
    .select()
    .from(ledgerEntries)
    .where(and(eq(source, paymentSource), eq(kind, 'payment'), eq(towards, 'fee')));
  return feeLine?.amount ?? 0;
}

/** A ledger line, with the card fee that was charged beside it. */
export async function findPayment(db: Database, id: number): Promise<Payment> {
  const entry = theRow(await db.select().from(ledgerEntries).where(eq(ledgerEntries.id, id)));
  return { ...entry, fee: await feeCharged(db, entry.source) };
}

/** Every line of a booking's ledger, oldest first. */
export async function paymentHistory(db: Database, bookingId: number): Promise<LedgerEntry[]> {
  const { firstName, lastName } = passengers;
  const rows = await db
    .select({ entry: ledgerEntries, firstName, lastName })
    .from(ledgerEntries)
    .leftJoin(passengers, eq(passengers.id, ledgerEntries.payerId))
    .where(eq(ledgerEntries.bookingId, bookingId))
    .orderBy(asc(ledgerEntries.paidOn), asc(ledgerEntries.id));
  return rows.map(({ entry, ...place }) => ({
    ...entry,
    payerName: entry.payerName ?? (fullName(place) || null),
  }));
}
