import type { AdminLink } from '@gangway/shared/contract';
import { runsTheOffice } from '@gangway/shared/domain';
import { eq } from 'drizzle-orm';
import { createPasswordLink } from '../auth/password-links';
import { users } from '../auth/tables';
import { releaseAddress } from '../auth/unclaimed-account';
import { theRow } from '../db/the-row';
import { Refusal } from '../http/refusal';
import type { Portal } from '../portal';
import { recordActivity } from './record-activity';

/** For someone who is an admin already, this only makes a new link. */
export async function createAdmin(
  portal: Portal,
  email: string,
  actor: string,
): Promise<AdminLink> {
  const admin = await portal.db.transaction(async (tx) => {
    await releaseAddress(tx, email);
    await tx.insert(users).values({ email, role: 'admin' }).onConflictDoNothing();
    const user = theRow(await tx.select().from(users).where(eq(users.email, email)));
    if (!runsTheOffice(user.role)) {
      const message = `${email} already has a ${user.role} account. Use another address.`;
      throw new Refusal(409, 'EMAIL_IN_USE', message);
    }
    await recordActivity(tx, { at: portal.now(), actor, action: 'create-admin', detail: email });
    return user;
  });
  return { email, url: await createPasswordLink(portal, admin.id, 'set') };
}
