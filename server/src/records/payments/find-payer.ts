import { and, asc, eq, isNotNull, lte, or } from 'drizzle-orm';
import type { Database } from '../../foundation/database/database';
import type { LedgerEntry } from '../ledger/tables';
import { passengers } from '../passengers/tables';
import { attemptOfIntent } from './attempts';

/** Whom a mail about a payment is for. With no user, it is whoever paid by a link. */
export interface Payer {
  userId: number | null;
}

/** The cardholder, else whoever the payment counts for, else the lead. */
export async function findPayer(db: Database, payment: LedgerEntry): Promise<Payer | null> {
  const attempt = await attemptOfIntent(db, payment.source);
  if (attempt) return { userId: attempt.userId };
  const { id, bookingId, userId, isLead, acceptedAt } = passengers;
  // Whoever accepted the place after the payment may have replaced the guest who made it.
  const isPayer = and(
    eq(id, payment.payerId ?? 0),
    lte(acceptedAt, payment.createdAt),
    isNotNull(userId),
  );
  const [place] = await db
    .select({ userId })
    .from(passengers)
    .where(and(eq(bookingId, payment.bookingId), or(isPayer, eq(isLead, true))))
    .orderBy(asc(isLead));
  return place?.userId ? place : null;
}
