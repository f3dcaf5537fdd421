import { messages, type TokenPair } from '@gangway/shared/contract';
import { and, eq, gt } from 'drizzle-orm';
import { theRow } from '../../foundation/database/the-row';
import { Refusal } from '../../foundation/http/refusal';
import type { Context } from '../context';
import { hashNewPassword } from './passwords';
import { hashSecret } from '../../foundation/secrets';
import { signInAs } from './sessions';
import { SIGN_IN_THROTTLE } from './sign-in';
import { emailChanges, passwordLinks, sessions, users } from '../../records/accounts/tables';
import { forgetAttempts } from '../../records/accounts/throttle';

/** Spends all the user's mailed links, ends their sessions, and signs them in afresh. */
export async function setPassword(
  context: Context,
  { userId, resetCode, newPassword }: { userId: number; resetCode: string; newPassword: string },
): Promise<TokenPair> {
  const passwordHash = await hashNewPassword(context.settings, newPassword);
  const isLive = and(eq(passwordLinks.userId, userId), gt(passwordLinks.expiresAt, context.now()));

  return context.db.transaction(async (tx) => {
    // A refusal rolls the deletion back.
    const spent = await tx.delete(passwordLinks).where(isLive).returning();
    if (!spent.some((link) => link.hash === hashSecret(resetCode))) {
      throw new Refusal(400, 'LINK_EXPIRED', messages.linkExpired);
    }
    const user = theRow(
      await tx.update(users).set({ passwordHash }).where(eq(users.id, userId)).returning(),
    );
    await tx.delete(sessions).where(eq(sessions.userId, userId));
    await tx.delete(emailChanges).where(eq(emailChanges.userId, userId));
    await forgetAttempts(tx, SIGN_IN_THROTTLE, user.email);
    return signInAs(context, tx, user);
  });
}
