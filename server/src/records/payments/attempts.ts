import { and, eq, isNull } from 'drizzle-orm';
import { z } from 'zod';
import type { Database } from '../../foundation/database/database';
import { theRow } from '../../foundation/database/the-row';
import type { GuestCaller } from '../accounts/caller';
import { updateOrder } from '../extras/orders';
import { notFound } from '../../foundation/http/refusal';
import { paymentAttempts, type Attempt } from './tables';

/** An attempt is its payer's alone, even among the guests of one booking. No `guest` stands for the payer of a link. */
export async function requireAttempt(
  db: Database,
  guest: GuestCaller | null,
  { transaction, bookingId }: { transaction: string; bookingId: number },
): Promise<Attempt> {
  const isId = z.uuid().safeParse(transaction).success;
  const [attempt] = isId
    ? await db.select().from(paymentAttempts).where(eq(paymentAttempts.id, transaction))
    : [];
  if (attempt?.userId !== (guest?.userId ?? null) || attempt.bookingId !== bookingId)
    throw notFound();
  return attempt;
}

export async function reloadAttempt(db: Database, { id }: Attempt): Promise<Attempt> {
  return theRow(await db.select().from(paymentAttempts).where(eq(paymentAttempts.id, id)));
}

export async function attemptOfIntent(
  db: Database,
  intentId: string | null,
): Promise<Attempt | undefined> {
  if (!intentId) return undefined;
  return db.query.paymentAttempts.findFirst({ where: eq(paymentAttempts.intentId, intentId) });
}

/** Whoever starts again has seen what failed before, since that is shown above every page. */
export async function addAttempt(
  tx: Database,
  attempt: typeof paymentAttempts.$inferInsert,
): Promise<Attempt> {
  const { bookingId, userId, hasUnseenFailure } = paymentAttempts;
  if (attempt.userId) {
    await tx
      .update(paymentAttempts)
      .set({ hasUnseenFailure: false })
      .where(and(eq(bookingId, attempt.bookingId), eq(userId, attempt.userId), hasUnseenFailure));
  }
  return theRow(await tx.insert(paymentAttempts).values(attempt).returning());
}

/** For what holds whatever has happened to the attempt meanwhile. Otherwise use `moveAttempt`. */
export async function updateAttempt(
  db: Database,
  id: string,
  change: Partial<Attempt>,
): Promise<void> {
  await db.update(paymentAttempts).set(change).where(eq(paymentAttempts.id, id));
}

/**
 * Changes an attempt only if nobody has since `seen` was read. News from Stripe about one card
 * can then never overwrite what has happened with the next.
 */
export async function moveAttempt(
  db: Database,
  seen: Attempt,
  change: Partial<Attempt>,
): Promise<Attempt | undefined> {
  const { id, status, tryKey, intentId } = paymentAttempts;
  const [moved] = await db
    .update(paymentAttempts)
    .set(change)
    .where(
      and(
        eq(id, seen.id),
        eq(status, seen.status),
        seen.tryKey ? eq(tryKey, seen.tryKey) : isNull(tryKey),
        seen.intentId ? eq(intentId, seen.intentId) : isNull(intentId),
      ),
    )
    .returning();
  return moved;
}

/** Ends an attempt that can no longer be charged, and frees its seats. */
export async function closeAttempt(tx: Database, seen: Attempt, failure: string): Promise<boolean> {
  if (!(await moveAttempt(tx, seen, { status: 'cancelled', failure }))) return false;
  if (seen.orderId !== null) await updateOrder(tx, seen.orderId, { status: 'released' });
  return true;
}
