import { messages, type TokenPair } from '@gangway/shared/contract';
import type { Language } from '@gangway/shared/domain';
import { eq } from 'drizzle-orm';
import { Refusal } from '../../foundation/http/refusal';
import { users } from '../../records/accounts/tables';
import { allowAttempt, forgetAttempts, type Throttle } from '../../records/accounts/throttle';
import { findUserByEmail } from '../../records/accounts/users';
import type { Context } from '../context';
import { passwordMatches } from './passwords';
import { signInAs, wrongCredentials } from './sessions';

export const SIGN_IN_THROTTLE: Throttle = { name: 'sign-in', max: 10, minutes: 15 };

/** Counts one guess at this account's password, and refuses it if there have been too many. */
export async function countPasswordGuess(context: Context, email: string): Promise<void> {
  if (await allowAttempt(context, SIGN_IN_THROTTLE, email)) return;
  const { max, minutes } = SIGN_IN_THROTTLE;
  throw new Refusal(429, 'TOO_MANY_SIGN_INS', messages.tooManySignIns(max, minutes));
}

export async function signIn(
  context: Context,
  email: string,
  password: string,
  code?: string,
  language?: Language,
): Promise<TokenPair> {
  await countPasswordGuess(context, email);
  const user = await findUserByEmail(context.db, email);
  const matches = await passwordMatches(password, user?.passwordHash ?? null);
  if (!user || !matches) throw wrongCredentials();

  return context.db.transaction(async (tx) => {
    // A password changed during the slow check has ended its sessions, and would miss this one.
    const [current] = await tx
      .select()
      .from(users)
      .where(eq(users.id, user.id))
      .for('no key update');
    if (current?.passwordHash !== user.passwordHash) throw wrongCredentials();
    await forgetAttempts(tx, SIGN_IN_THROTTLE, email);
    return signInAs(context, tx, user, { code, language });
  });
}
