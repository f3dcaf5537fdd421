import { messages, type TokenPair } from '@gangway/shared/contract';
import type { Language } from '@gangway/shared/domain';
import { Refusal } from '../../foundation/http/refusal';
import {
  findLinkedGuest,
  spendSignInLink,
  type SignInLink,
} from '../../records/accounts/sign-in-links';
import { allowAttempt, type Throttle } from '../../records/accounts/throttle';
import { findUserByEmail } from '../../records/accounts/users';
import type { Context } from '../context';
import { signInAs } from './sessions';
import { signInLinkMail } from './sign-in-link-mail';

const LINK_THROTTLE: Throttle = { name: 'sign-in-link', max: 5, minutes: 60 };

/** Says nothing of what it did, so that the response cannot reveal who has an account, or is staff. */
export async function requestSignInLink(
  context: Context,
  { email, next }: { email: string; next?: string },
  askedIn: Language,
): Promise<void> {
  if (!(await allowAttempt(context, LINK_THROTTLE, email))) return;
  const user = await findUserByEmail(context.db, email);
  if (user?.role === 'guest')
    await context.mail.add(context.db, [signInLinkMail({ userId: user.id, next, askedIn })]);
}

export function signInByLink(
  context: Context,
  link: SignInLink,
  language: Language,
): Promise<TokenPair> {
  return context.db.transaction(async (tx) => {
    const user = await findLinkedGuest(tx, link, context.now());
    if (!user || !(await spendSignInLink(tx, link)))
      throw new Refusal(400, 'LINK_EXPIRED', messages.linkExpired);
    return signInAs(context, tx, user, { language });
  });
}
