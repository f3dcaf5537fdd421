import { and, eq, isNull, sql, type SQL } from 'drizzle-orm';
import type { Database } from '../../foundation/database/database';
import { queuedReminders } from '../mail/tables';
import { passengers } from './tables';
import { passwordLinks, sessions, users } from '../accounts/tables';

/** What an ended invitation leaves at an address: an account that nobody has used or needs. */
export function isUnclaimed(email: string): SQL | undefined {
  return and(
    eq(users.email, email),
    eq(users.role, 'guest'),
    isNull(users.passwordHash),
    isNull(users.lastLoginAt),
    sql`not exists (select from ${passengers} where ${passengers.userId} = ${users.id})`,
  );
}

/** Deletes an unclaimed account. Letters still queued for it are dropped when their turn comes. */
export async function releaseAddress(tx: Database, email: string): Promise<void> {
  const [user] = await tx.select().from(users).where(isUnclaimed(email)).for('update');
  if (!user) return;
  for (const table of [passwordLinks, sessions, queuedReminders]) {
    await tx.delete(table).where(eq(table.userId, user.id));
  }
  await tx.delete(users).where(eq(users.id, user.id));
}
