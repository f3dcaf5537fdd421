import { messages, type TokenPair } from '@gangway/shared/contract';
import { gt } from 'drizzle-orm';
import { Refusal } from '../../foundation/http/refusal';
import { endEmailChange } from '../../records/accounts/email-links';
import { deletePasswordLinks } from '../../records/accounts/password-links';
import { deleteSessionsOf } from '../../records/accounts/sessions';
import { updateUser } from '../../records/accounts/users';
import type { Context } from '../context';
import { hashNewPassword } from './passwords';
import { hashSecret } from '../../foundation/secrets';
import { signInAs } from './sessions';
import { SIGN_IN_THROTTLE } from './sign-in';
import { passwordLinks } from '../../records/accounts/tables';
import { forgetAttempts } from '../../records/accounts/throttle';

/** Spends all the user's mailed links, ends their sessions, and signs them in afresh. */
export async function setPassword(
  context: Context,
  { userId, resetCode, newPassword }: { userId: number; resetCode: string; newPassword: string },
): Promise<TokenPair> {
  const passwordHash = await hashNewPassword(context.settings, newPassword);
  const isLive = gt(passwordLinks.expiresAt, context.now());

  return context.db.transaction(async (tx) => {
    // A refusal rolls the deletion back.
    const spent = await deletePasswordLinks(tx, userId, isLive);
    const user =
      spent.includes(hashSecret(resetCode)) && (await updateUser(tx, userId, { passwordHash }));
    if (!user) throw new Refusal(400, 'LINK_EXPIRED', messages.linkExpired);
    await deleteSessionsOf(tx, userId);
    await endEmailChange(tx, userId);
    await forgetAttempts(tx, SIGN_IN_THROTTLE, user.email);
    return signInAs(context, tx, user);
  });
}
