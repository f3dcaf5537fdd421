import type { AdminLink } from '@gangway/shared/contract';
import { runsTheOffice } from '@gangway/shared/domain';
import { eq } from 'drizzle-orm';
import { createPasswordLink } from '../../records/accounts/password-links';
import { users } from '../../records/accounts/tables';
import { releaseAddress } from '../../records/passengers/unclaimed-account';
import { theRow } from '../../foundation/database/the-row';
import { Refusal } from '../../foundation/http/refusal';
import type { Context } from '../context';
import { recordActivity } from '../../records/activity/record-activity';

/** For someone who is an admin already, this only makes a new link. */
export async function createAdmin(
  context: Context,
  email: string,
  actor: string,
): Promise<AdminLink> {
  const admin = await context.db.transaction(async (tx) => {
    await releaseAddress(tx, email);
    await tx.insert(users).values({ email, role: 'admin' }).onConflictDoNothing();
    const user = theRow(await tx.select().from(users).where(eq(users.email, email)));
    if (!runsTheOffice(user.role)) {
      const message = `${email} already has a ${user.role} account. Use another address.`;
      throw new Refusal(409, 'EMAIL_IN_USE', message);
    }
    await recordActivity(tx, { at: context.now(), actor, action: 'create-admin', detail: email });
    return user;
  });
  return { email, url: await createPasswordLink(context, admin.id, 'set') };
}
