import { messages, type PasswordChanged } from '@gangway/shared/contract';
import { and, eq, ne } from 'drizzle-orm';
import { invalidField } from '../../foundation/http/refusal';
import type { Context } from '../context';
import type { GuestSession } from './caller';
import { findUserByEmail } from '../../records/accounts/find-user';
import { hashNewPassword, passwordMatches } from './passwords';
import { SIGN_IN_THROTTLE, countPasswordGuess } from './sign-in';
import { emailChanges, passwordLinks, sessions, users } from '../../records/accounts/tables';
import { forgetAttempts } from '../../records/accounts/throttle';

/**
 * Closes every other way into the account: sessions, mailed links and a pending change of email.
 * Gives back that change, if there was one.
 */
export async function changePassword(
  context: Context,
  { userId, email, sessionId }: GuestSession,
  { oldPassword, newPassword }: { oldPassword: string; newPassword: string },
): Promise<PasswordChanged['endedEmailChange']> {
  const passwordHash = await hashNewPassword(context.settings, newPassword);
  // Counted with sign-ins, or a borrowed session would be a second place to guess.
  await countPasswordGuess(context, email);
  const wrongPassword = invalidField('oldPassword', messages.wrongCurrentPassword);
  const oldHash = (await findUserByEmail(context.db, email))?.passwordHash;
  if (!oldHash || !(await passwordMatches(oldPassword, oldHash))) throw wrongPassword;

  return context.db.transaction(async (tx) => {
    // In the order of `setPassword`, so that the two cannot wait on each other.
    await tx.delete(passwordLinks).where(eq(passwordLinks.userId, userId));
    const isUnchanged = and(eq(users.id, userId), eq(users.passwordHash, oldHash));
    const [user] = await tx.update(users).set({ passwordHash }).where(isUnchanged).returning();
    if (!user) throw wrongPassword;
    await tx.delete(sessions).where(and(eq(sessions.userId, userId), ne(sessions.id, sessionId)));
    const [ended] = await tx
      .delete(emailChanges)
      .where(eq(emailChanges.userId, userId))
      .returning();
    await forgetAttempts(tx, SIGN_IN_THROTTLE, email);
    await context.mail.add(tx, [{ kind: 'password-changed', userId }]);
    return ended && { oldEmail: email, newEmail: ended.newEmail };
  });
}
