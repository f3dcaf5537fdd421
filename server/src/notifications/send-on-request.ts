import { messages } from '@gangway/shared/contract';
import { allowAttempt, type Throttle } from '../auth/throttle';
import { Refusal } from '../http/refusal';
import type { Letter } from '../mail/queue';
import type { Portal } from '../portal';

/** Queues a mail that a guest has asked to be sent to themselves, unless they ask too often. */
export async function sendOnRequest(
  portal: Portal,
  throttle: Throttle,
  letter: Letter & { userId: number },
): Promise<void> {
  if (!(await allowAttempt(portal, throttle, String(letter.userId)))) {
    throw new Refusal(429, 'TOO_MANY_EMAILS', messages.tooManyEmails);
  }
  await portal.mail.add(portal.db, [letter]);
}
