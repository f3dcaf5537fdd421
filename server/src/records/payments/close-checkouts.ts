import { and, eq, inArray, type SQL } from 'drizzle-orm';
import type { Database } from '../../foundation/database/database';
import { Refusal } from '../../foundation/http/refusal';
import { closeAttempt } from './attempts';
import { UNFINISHED, paymentAttempts, type Attempt } from './tables';

export function findCheckouts(db: Database, bookingId: number, filter?: SQL): Promise<Attempt[]> {
  const { status } = paymentAttempts;
  return db
    .select()
    .from(paymentAttempts)
    .where(and(eq(paymentAttempts.bookingId, bookingId), inArray(status, UNFINISHED), filter));
}

export function hasHadCard({ status, intentId }: Attempt): boolean {
  return status !== 'open' || intentId !== null;
}

/**
 * Closes checkouts that have had no card, and frees their seats. Refuses if one has had a card,
 * since that money may yet arrive. Call it under the booking's lock.
 */
export async function closeCheckouts(
  tx: Database,
  checkouts: Attempt[],
  failure: string,
): Promise<void> {
  for (const checkout of checkouts) {
    if (!hasHadCard(checkout) && (await closeAttempt(tx, checkout, failure))) continue;
    const cause = `${checkout.payerName} has a card payment under way, so the booking was not changed. Please try again in a few minutes.`;
    throw new Refusal(409, 'PAYMENT_UNDER_WAY', cause);
  }
}
