import { fullName, type AmountAndFee, type PaymentRecord } from '@gangway/shared/domain';
import { and, asc, eq } from 'drizzle-orm';
import type { Database } from '../db/database';
import { theRow } from '../db/the-row';
import { passengers } from '../passengers/tables';
import { ledgerEntries, type LedgerEntry } from './tables';

export type Payment = LedgerEntry & AmountAndFee;

/** A ledger line, with the card fee that was charged beside it. */
export async function findPayment(db: Database, paymentId: number): Promise<Payment> {
  const { id, source, kind, towards } = ledgerEntries;
  const entry = theRow(await db.select().from(ledgerEntries).where(eq(id, paymentId)));
  const [feeLine] = entry.source
    ? await db
        .select()
        .from(ledgerEntries)
        .where(and(eq(source, entry.source), eq(kind, 'payment'), eq(towards, 'fee')))
    : [];
  return { ...entry, fee: feeLine?.amount ?? 0 };
}

/** Every line of a booking's ledger, oldest first. */
export async function paymentHistory(db: Database, bookingId: number): Promise<PaymentRecord[]> {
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
