import type { Database } from '../../foundation/database/connection';
import { users } from '../../records/accounts/tables';
import { deleteUser } from '../../records/accounts/users';
import { forgetRemindersOf } from '../../records/mail/queued-reminders';
import { isUnclaimed } from '../../records/passengers/unclaimed-account';

/** Deletes an unclaimed account. Mails still queued for it are dropped when their turn comes. */
export async function releaseAddress(tx: Database, email: string): Promise<void> {
  const [user] = await tx.select().from(users).where(isUnclaimed(email)).for('update');
  if (!user) return;
  await forgetRemindersOf(tx, user.id);
  await deleteUser(tx, user.id);
}
