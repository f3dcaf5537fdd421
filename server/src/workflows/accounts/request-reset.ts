import type { Language } from '@gangway/shared/domain';
import { findUserByEmail } from '../../records/accounts/users';
import type { Context } from '../context';
import { allowAttempt, type Throttle } from '../../records/accounts/throttle';
import { passwordResetMail } from './password-reset-mail';

const RESET_THROTTLE: Throttle = { name: 'reset', max: 5, minutes: 60 };

/** Says nothing of what it did, so that the answer cannot reveal who has an account. */
export async function requestPasswordReset(
  context: Context,
  email: string,
  askedIn: Language,
): Promise<void> {
  if (!(await allowAttempt(context, RESET_THROTTLE, email))) return;
  const user = await findUserByEmail(context.db, email);
  if (user) await context.mail.add(context.db, [passwordResetMail({ userId: user.id, askedIn })]);
}
