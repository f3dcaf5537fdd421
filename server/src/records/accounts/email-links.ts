import { paths } from '@gangway/shared/contract';
import { addHours } from 'date-fns';
import { and, eq, sql } from 'drizzle-orm';
import type { Context } from '../../workflows/context';
import { hashSecret, newSecret } from '../../foundation/secrets';
import { emailChanges } from './tables';

export const EMAIL_LINK_HOURS = 24;

/** Null once the user no longer wants this address. */
export async function createEmailLink(
  { db, settings, now }: Context,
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
