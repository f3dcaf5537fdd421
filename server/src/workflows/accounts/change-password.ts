import { messages, type PasswordChanged } from '@gangway/shared/contract';
import { phrase } from '@gangway/shared/domain';
import { eq } from 'drizzle-orm';
import { invalidField } from '../../foundation/http/refusal';
import type { GuestSession } from '../../records/accounts/caller';
import { endEmailChange } from '../../records/accounts/email-links';
import { deletePasswordLinks } from '../../records/accounts/password-links';
import { deleteSessionsOf } from '../../records/accounts/sessions';
import { findUserByEmail, updateUser } from '../../records/accounts/users';
import type { Context } from '../context';
import { passwordChangedMail } from './password-changed-mail';
import { hashNewPassword, passwordMatches } from './passwords';
import { SIGN_IN_THROTTLE, countPasswordGuess } from './sign-in';
import { users } from '../../records/accounts/tables';
import { forgetAttempts } from '../../records/accounts/throttle';

/** An invited guest may have signed in by a link alone. */
const NO_PASSWORD = phrase(
  'You have no password yet. To set one, sign out and ask for a link as if you had forgotten it.',
);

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
  if (!oldHash) throw invalidField('oldPassword', NO_PASSWORD);
  if (!(await passwordMatches(oldPassword, oldHash))) throw wrongPassword;

  return context.db.transaction(async (tx) => {
    // In the order of `setPassword`, so that the two cannot wait on each other.
    await deletePasswordLinks(tx, userId);
    const isUnchanged = eq(users.passwordHash, oldHash);
    if (!(await updateUser(tx, userId, { passwordHash }, isUnchanged))) throw wrongPassword;
    await deleteSessionsOf(tx, userId, sessionId);
    const newEmail = await endEmailChange(tx, userId);
    await forgetAttempts(tx, SIGN_IN_THROTTLE, email);
    await context.mail.add(tx, [passwordChangedMail({ userId })]);
    return newEmail ? { oldEmail: email, newEmail } : undefined;
  });
}
