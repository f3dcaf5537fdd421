import { messages } from '@gangway/shared/contract';
import { Refusal, invalidField } from '../../foundation/http/refusal';
import type { GuestCaller } from '../../records/accounts/caller';
import { saveEmailChange } from '../../records/accounts/email-links';
import type { Context } from '../context';
import { allowAttempt, type Throttle } from '../../records/accounts/throttle';
import { confirmEmailMail } from './confirm-email-mail';

const EMAIL_CHANGE_THROTTLE: Throttle = { name: 'change-email', max: 5, minutes: 60 };

/** Never looks the new address up: only whoever reads its mail learns that it has an account. */
export async function requestEmailChange(
  context: Context,
  { userId, email }: GuestCaller,
  { oldEmail, newEmail }: { oldEmail: string; newEmail: string },
): Promise<void> {
  if (oldEmail !== email) throw invalidField('oldEmail', messages.wrongCurrentEmail);
  if (newEmail === email) throw invalidField('newEmail', messages.sameEmail);
  if (!(await allowAttempt(context, EMAIL_CHANGE_THROTTLE, String(userId)))) {
    throw new Refusal(429, 'TOO_MANY_EMAILS', messages.tooManyEmails);
  }

  await context.db.transaction(async (tx) => {
    await saveEmailChange(tx, userId, newEmail, context.now());
    await context.mail.add(tx, [confirmEmailMail({ userId, newEmail })]);
  });
}
