import { messages } from '@gangway/shared/contract';
import { and, eq, gt, sql } from 'drizzle-orm';
import { Refusal, invalidField } from '../../foundation/http/refusal';
import type { Context } from '../context';
import type { GuestCaller } from './caller';
import { emailChanges } from '../../records/accounts/tables';
import { allowAttempt, type Throttle } from '../../records/accounts/throttle';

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
    // Asking twice for one address leaves the first link working, unless it has expired.
    const isLive = and(
      eq(emailChanges.newEmail, newEmail),
      gt(emailChanges.expiresAt, context.now()),
    );
    const linkHashes = sql`case when ${isLive} then ${emailChanges.linkHashes} else '{}' end`;
    // An old expiry would let the sweep take the request before its mail has left.
    const expiresAt = sql`case when ${isLive} then ${emailChanges.expiresAt} end`;
    await tx.insert(emailChanges).values({ userId, newEmail, linkHashes: [] }).onConflictDoUpdate({
      target: emailChanges.userId,
      set: { newEmail, linkHashes, expiresAt },
    });
    await context.mail.add(tx, [{ kind: 'confirm-email', userId, newEmail }]);
  });
}
