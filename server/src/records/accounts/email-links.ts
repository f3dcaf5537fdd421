import { paths } from '@gangway/shared/contract';
import { addHours } from 'date-fns';
import { and, eq, gt, sql, type SQL } from 'drizzle-orm';
import type { Clock } from '../../foundation/clock';
import type { Database } from '../../foundation/database/connection';
import type { Settings } from '../../foundation/settings';
import { hashSecret, newSecret } from '../../foundation/secrets';
import { emailChanges } from './tables';

export const EMAIL_LINK_HOURS = 24;

/** Null once the user no longer wants this address. */
export async function createEmailLink(
  { db, settings, now }: Clock & { db: Database; settings: Settings },
  userId: number,
  newEmail: string,
): Promise<string | null> {
  const code = newSecret();
  const [change] = await db
    .update(emailChanges)
    .set({
      linkHashes: sql`array_append(${emailChanges.linkHashes}, ${hashSecret(code)})`,
      expiresAt: addHours(now(), EMAIL_LINK_HOURS),
    })
    .where(and(eq(emailChanges.userId, userId), eq(emailChanges.newEmail, newEmail)))
    .returning();
  return change ? `${settings.publicUrl}${paths.confirmEmail}?userId=${userId}&code=${code}` : null;
}

/** Asking twice for one address leaves the first link working, unless it has expired. */
export async function saveEmailChange(
  tx: Database,
  userId: number,
  newEmail: string,
  now: Date,
): Promise<void> {
  const isLive = and(eq(emailChanges.newEmail, newEmail), gt(emailChanges.expiresAt, now));
  const linkHashes = sql`case when ${isLive} then ${emailChanges.linkHashes} else '{}' end`;
  // An old expiry would let the sweep take the request before its mail has left.
  const expiresAt = sql`case when ${isLive} then ${emailChanges.expiresAt} end`;
  await tx.insert(emailChanges).values({ userId, newEmail, linkHashes: [] }).onConflictDoUpdate({
    target: emailChanges.userId,
    set: { newEmail, linkHashes, expiresAt },
  });
}

/** Gives the address that was asked for, if there was a change to end. */
export async function endEmailChange(
  tx: Database,
  userId: number,
  onlyIf?: SQL,
): Promise<string | undefined> {
  const [ended] = await tx
    .delete(emailChanges)
    .where(and(eq(emailChanges.userId, userId), onlyIf))
    .returning();
  return ended?.newEmail;
}
