import {
  messages,
  type BodyOf,
  type resetPasswordCall,
  type TokenPair,
} from '@gangway/shared/contract';
import type { Language } from '@gangway/shared/domain';
import { gt } from 'drizzle-orm';
import { Refusal } from '../../foundation/http/refusal';
import { hashSecret } from '../../foundation/secrets';
import { endEmailChange } from '../../records/accounts/email-links';
import { deletePasswordLinks } from '../../records/accounts/password-links';
import { deleteSessionsOf } from '../../records/accounts/sessions';
import { passwordLinks } from '../../records/accounts/tables';
import { forgetAttempts } from '../../records/accounts/throttle';
import { updateUser } from '../../records/accounts/users';
import type { Context } from '../context';
import { lookUpPasswordLink } from './look-up-link';
import { hashNewPassword } from './passwords';
import { signInAs } from './sessions';
import { countPasswordGuess, SIGN_IN_THROTTLE } from './sign-in';

/** Spends all the user's mailed links, ends their sessions, and signs them in afresh. */
export async function setPassword(
  context: Context,
  { userId, resetCode, newPassword, code }: BodyOf<typeof resetPasswordCall>,
  language: Language,
): Promise<TokenPair> {
  const passwordHash = await hashNewPassword(context.settings, newPassword);
  // Or whoever has the mailbox could try every code.
  const account = code && (await lookUpPasswordLink(context, { userId, resetCode }));
  if (account) await countPasswordGuess(context, account.email);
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
    return signInAs(context, tx, user, { code, language });
  });
}
