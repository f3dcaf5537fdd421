import { messages } from '@gangway/shared/contract';
import { and, arrayContains, eq, gt } from 'drizzle-orm';
import { violates } from '../../foundation/database/errors';
import { theRow } from '../../foundation/database/the-row';
import { Refusal } from '../../foundation/http/refusal';
import { endEmailChange } from '../../records/accounts/email-links';
import { deletePasswordLinks } from '../../records/accounts/password-links';
import { updateUser } from '../../records/accounts/users';
import { followEmail, lockBookingsOf } from '../../records/passengers/follow-email';
import type { Context } from '../context';
import { hashSecret } from '../../foundation/secrets';
import { emailChanges, users } from '../../records/accounts/tables';
import { emailChangedMail } from './email-changed-mail';
import { releaseAddress } from './release-address';

const linkExpired = () => new Refusal(400, 'LINK_EXPIRED', messages.linkExpired);

/** Spends the link, moves the account and its contact emails, and ends the old password links. */
export async function confirmEmail(
  { db, mail, now }: Context,
  { userId, code }: { userId: number; code: string },
): Promise<void> {
  const isThisUser = eq(users.id, userId);
  const isLive = and(
    eq(emailChanges.userId, userId),
    arrayContains(emailChanges.linkHashes, [hashSecret(code)]),
    gt(emailChanges.expiresAt, now()),
  );
  // Anyone may call this, and only the link's holder should get to lock bookings.
  if (!(await db.$count(emailChanges, isLive))) throw linkExpired();
  try {
    await db.transaction(async (tx) => {
      await lockBookingsOf(tx, userId);
      // In the order of `setPassword`, so that the two cannot wait on each other.
      // A refusal rolls the deletion back.
      await deletePasswordLinks(tx, userId);
      const user = await tx.select().from(users).where(isThisUser).for('update');
      const newEmail = await endEmailChange(tx, userId, isLive);
      if (!newEmail) throw linkExpired();
      await releaseAddress(tx, newEmail);
      await updateUser(tx, userId, { email: newEmail });
      const oldEmail = theRow(user).email;
      await followEmail(tx, { userId, oldEmail, newEmail });
      await mail.add(tx, [emailChangedMail({ userId, oldEmail, newEmail })]);
    });
  } catch (error) {
    if (!violates(error, 'users_email_unique')) throw error;
    throw new Refusal(400, 'EMAIL_HAS_ACCOUNT', messages.emailHasAccount);
  }
}
