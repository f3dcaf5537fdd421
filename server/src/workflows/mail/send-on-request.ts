import { messages } from '@gangway/shared/contract';
import { allowAttempt, type Throttle } from '../../records/accounts/throttle';
import { Refusal } from '../../foundation/http/refusal';
import type { OwedMail } from '../../foundation/mail/queue';
import type { Context } from '../context';

/** Queues a mail that a guest has asked to be sent to themselves, unless they ask too often. */
export async function sendOnRequest(
  context: Context,
  throttle: Throttle,
  owed: OwedMail & { userId: number },
): Promise<void> {
  if (!(await allowAttempt(context, throttle, String(owed.userId)))) {
    throw new Refusal(429, 'TOO_MANY_EMAILS', messages.tooManyEmails);
  }
  await context.mail.add(context.db, [owed]);
}
