import type { AdminLink } from '@gangway/shared/contract';
import { runsTheOffice } from '@gangway/shared/domain';
import { createPasswordLink } from '../../records/accounts/password-links';
import { findOrAddUser } from '../../records/accounts/users';
import { Refusal } from '../../foundation/http/refusal';
import { releaseAddress } from '../accounts/release-address';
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
    const user = await findOrAddUser(tx, { email, role: 'admin' });
    if (!runsTheOffice(user.role)) {
      const message = `${email} already has a ${user.role} account. Use another address.`;
      throw new Refusal(409, 'EMAIL_IN_USE', message);
    }
    await recordActivity(tx, { at: context.now(), actor, action: 'create-admin', detail: email });
    return user;
  });
  return { email, url: await createPasswordLink(context, admin.id, 'set') };
}
