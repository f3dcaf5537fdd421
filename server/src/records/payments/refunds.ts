import type { WireRefund } from '@gangway/shared/contract';
import type { AmountAndFee } from '@gangway/shared/domain';
import { and, asc, eq, inArray, type SQL } from 'drizzle-orm';
import type { Database } from '../../foundation/database/connection';
import { theRow } from '../../foundation/database/the-row';
import { ledgerEntries } from '../ledger/tables';
import { refundToWire } from './refund-to-wire';
import { refunds, type Refund } from './tables';

export async function findRefund(db: Database, id: string): Promise<Refund> {
  return theRow(await db.select().from(refunds).where(eq(refunds.id, id)));
}

/** What has gone back of a payment, or by default is on its way back too. */
export async function returnedOf(
  db: Database,
  paymentId: number,
  statuses: Refund['status'][] = ['requested', 'pending', 'succeeded'],
): Promise<AmountAndFee> {
  const rows = await db
    .select()
    .from(refunds)
    .where(and(eq(refunds.paymentId, paymentId), inArray(refunds.status, statuses)));
  const total = (part: keyof AmountAndFee) => rows.reduce((sum, row) => sum + row[part], 0);
  return { amount: total('amount'), fee: total('fee') };
}

export async function listRefunds(db: Database, filter: SQL): Promise<WireRefund[]> {
  const rows = await db
    .select({ refund: refunds, currency: ledgerEntries.currency })
    .from(refunds)
    .innerJoin(ledgerEntries, eq(ledgerEntries.id, refunds.paymentId))
    .where(filter)
    .orderBy(asc(refunds.createdAt));
  return rows.map(({ refund, currency }) => refundToWire(refund, currency));
}

export async function addRefund(
  tx: Database,
  refund: typeof refunds.$inferInsert,
): Promise<Refund> {
  return theRow(await tx.insert(refunds).values(refund).returning());
}

export async function updateRefund(
  db: Database,
  id: string,
  change: Partial<Refund>,
): Promise<void> {
  await db.update(refunds).set(change).where(eq(refunds.id, id));
}

/** Notes that Stripe is about to be asked. False if Stripe has the refund already, or it has ended. */
export async function claimRefund(db: Database, id: string): Promise<boolean> {
  const claimed = await db
    .update(refunds)
    .set({ isUnsent: false })
    .where(and(eq(refunds.id, id), eq(refunds.status, 'requested')))
    .returning();
  return claimed.length > 0;
}
