import type { AdminLink, NewStaff, StaffChange, StaffMember } from '@gangway/shared/contract';
import { isAdmin, ROLES, runsTheOffice, type StaffRole } from '@gangway/shared/domain';
import { asc, desc, eq, inArray, isNull, sql } from 'drizzle-orm';
import type { Database } from '../../foundation/database/connection';
import { theRow } from '../../foundation/database/the-row';
import { notFound, Refusal } from '../../foundation/http/refusal';
import { demoteTokensOf } from '../../records/accounts/api-tokens';
import { removeAuthenticator } from '../../records/accounts/authenticators';
import { createPasswordLink, deletePasswordLinks } from '../../records/accounts/password-links';
import { deleteSessionsOf } from '../../records/accounts/sessions';
import { apiTokens, authenticators, users, type User } from '../../records/accounts/tables';
import { findOrAddUser, updateUser } from '../../records/accounts/users';
import { recordActivity } from '../../records/activity/record-activity';
import { releaseAddress } from '../accounts/release-address';
import type { Context } from '../context';
import { agentInvitationMail } from './agent-invitation-mail';
import { toListedToken } from './manage-tokens';

const isStaffRow = inArray(users.role, ROLES.filter(runsTheOffice));

const roleOf = ({ role }: Pick<User, 'role'>): StaffRole => (isAdmin(role) ? 'admin' : 'clerk');

async function addStaff(tx: Database, { email, role }: NewStaff): Promise<User> {
  await releaseAddress(tx, email);
  const user = await findOrAddUser(tx, { email, role: role ?? 'admin' });
  const refuse = (cause: string) =>
    new Refusal(409, 'EMAIL_IN_USE', cause, [{ text: cause, field: 'email' }]);
  if (!runsTheOffice(user.role))
    throw refuse(`${email} already has a ${user.role} account. Use another address.`);
  if (user.disabledAt) throw refuse(`${email} has been disabled. Enable them first.`);
  if (role && role !== roleOf(user))
    throw refuse(`${email} is on the staff with another role. Change their role instead.`);
  return user;
}

/** For someone who is on the staff already, this only makes a new link. */
export async function createAdmin(
  context: Context,
  wanted: NewStaff,
  actor: string,
): Promise<AdminLink> {
  const { email } = wanted;
  const user = await context.db.transaction(async (tx) => {
    const added = await addStaff(tx, wanted);
    const detail = added.role === 'clerk' ? `${email}, a clerk` : email;
    await recordActivity(tx, { at: context.now(), actor, action: 'create-admin', detail });
    return added;
  });
  return { email, url: await createPasswordLink(context, user.id, 'set') };
}

export function inviteStaff(
  { db, mail, now }: Context,
  wanted: NewStaff,
  actor: string,
): Promise<void> {
  return db.transaction(async (tx) => {
    const user = await addStaff(tx, wanted);
    await mail.add(tx, [agentInvitationMail({ userId: user.id })]);
    await recordActivity(tx, {
      at: now(),
      actor,
      action: 'invite-staff',
      detail: `${user.email}, as ${roleOf(user)}`,
    });
  });
}

export async function listStaff(db: Database): Promise<StaffMember[]> {
  const rows = await db
    .select({
      user: users,
      hasAuthenticator: sql<boolean>`${authenticators.recoveryHashes} is not null`,
    })
    .from(users)
    .leftJoin(authenticators, eq(authenticators.id, users.id))
    .where(isStaffRow)
    .orderBy(desc(users.disabledAt), asc(users.email));
  const tokens = await db
    .select()
    .from(apiTokens)
    .where(isNull(apiTokens.revokedAt))
    .orderBy(asc(apiTokens.id));
  return rows.map(({ user, hasAuthenticator }) => ({
    email: user.email,
    role: roleOf(user),
    status: user.disabledAt ? 'disabled' : user.passwordHash ? 'active' : 'invited',
    hasAuthenticator,
    lastLoginAt: user.lastLoginAt?.toISOString() ?? null,
    tokens: tokens.filter(({ createdBy }) => createdBy === user.id).map(toListedToken),
  }));
}

/** Each change ends the person's sessions, and with them their views as guest. */
export function changeStaff(
  { db, now }: Context,
  email: string,
  change: StaffChange,
  actor: string,
): Promise<StaffMember> {
  return db.transaction(async (tx) => {
    // One at a time, or two admins could each remove the other.
    await tx.execute(sql`select pg_advisory_xact_lock(hashtext('gangway staff'))`);
    const staff = await tx.select().from(users).where(isStaffRow);
    const before = staff.find((each) => each.email === email);
    if (!before) throw notFound(`${email} is not on the staff.`);
    const { role = roleOf(before), isDisabled = before.disabledAt !== null } = change;
    const admins = staff.filter((each) => isAdmin(each.role) && !each.disabledAt);
    if ((isDisabled || role !== 'admin') && admins.length === 1 && admins[0] === before) {
      throw new Refusal(409, 'LAST_ADMIN', `${email} is the last admin. Make another one first.`);
    }
    const isNewRole = role !== roleOf(before);
    const details = [
      isDisabled !== (before.disabledAt !== null) && (isDisabled ? 'disabled' : 'enabled'),
      isNewRole && `made ${role}`,
      change.hasAuthenticator === false && 'authenticator app removed',
    ].filter(Boolean);
    if (details.length > 0) {
      if (isDisabled) await deletePasswordLinks(tx, before.id);
      await updateUser(tx, before.id, {
        role: isNewRole ? role : before.role,
        disabledAt: isDisabled ? (before.disabledAt ?? now()) : null,
      });
      await deleteSessionsOf(tx, before.id);
      if (isNewRole && role === 'clerk') await demoteTokensOf(tx, before.id);
      if (change.hasAuthenticator === false) await removeAuthenticator(tx, before.id);
      await recordActivity(tx, {
        at: now(),
        actor,
        action: 'change-staff',
        detail: `${email}: ${details.join(', ')}`,
      });
    }
    return theRow((await listStaff(tx)).filter((each) => each.email === email));
  });
}
