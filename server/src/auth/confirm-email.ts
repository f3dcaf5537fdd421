import { messages } from '@gangway/shared/contract';
import { and, arrayContains, eq, gt } from 'drizzle-orm';
import { violates } from '../db/errors';
import { theRow } from '../db/the-row';
import { Refusal } from '../http/refusal';
import type { Portal } from '../portal';
import { hashSecret } from './secrets';
import { emailChanges, passwordLinks, users } from './tables';
import { releaseAddress } from './unclaimed-account';

/** Spends the link, moves the account, and ends the password links that the old address holds. */
export async function confirmEmail(
  { db, mail, now }: Portal,
  { userId, code }: { userId: number; code: string },
): Promise<void> {
  const isThisUser = eq(users.id, userId);
  const isLive = and(
    eq(emailChanges.userId, userId),
    arrayContains(emailChanges.linkHashes, [hashSecret(code)]),
    gt(emailChanges.expiresAt, now()),
  );
  try {
    await db.transaction(async (tx) => {
      // In the order of `setPassword`, so that the two cannot wait on each other.
      // A refusal rolls the deletion back.
      await tx.delete(passwordLinks).where(eq(passwordLinks.userId, userId));
      const user = await tx.select().from(users).where(isThisUser).for('update');
      const [change] = await tx.delete(emailChanges).where(isLive).returning();
      if (!change) throw new Refusal(400, 'LINK_EXPIRED', messages.linkExpired);

      const { newEmail } = change;
      await releaseAddress(tx, newEmail);
      await tx.update(users).set({ email: newEmail }).where(isThisUser);
      const oldEmail = theRow(user).email;
      await mail.add(tx, [{ kind: 'email-changed', userId, oldEmail, newEmail }]);
    });
  } catch (error) {
    if (!violates(error, 'users_email_unique')) throw error;
    throw new Refusal(400, 'EMAIL_HAS_ACCOUNT', messages.emailHasAccount);
  }
}
