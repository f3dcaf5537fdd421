import type { ListedToken, NewToken } from '@gangway/shared/contract';
import type { StaffRole } from '@gangway/shared/domain';
import { asc } from 'drizzle-orm';
import { invalidField, notFound } from '../../foundation/http/refusal';
import { createApiToken, revokeApiToken, type ApiToken } from '../../records/accounts/api-tokens';
import type { StaffCaller } from '../../records/accounts/caller';
import { apiTokens } from '../../records/accounts/tables';
import { recordActivity } from '../../records/activity/record-activity';
import type { Context } from '../context';

function tokenInWords({
  id,
  name,
  remote,
  role,
}: {
  id: number;
  name: string;
  remote?: string | null;
  role?: StaffRole;
}) {
  const rights = `with ${role === 'clerk' ? "a clerk's" : "an admin's"} rights`;
  return `Token ${id} (${name}), ${remote ? `for releasing ${remote}` : rights}`;
}

export function issueToken(
  { db, now }: Context,
  wanted: { name: string; remote?: string; role?: StaffRole },
  { name: actor, userId, madeBy }: StaffCaller,
): Promise<NewToken> {
  if (wanted.remote && wanted.role)
    throw invalidField('role', 'A token is for one remote or for a role, not for both.');
  return db.transaction(async (tx) => {
    const created = await createApiToken(tx, {
      ...wanted,
      createdBy: userId ?? madeBy,
      createdAt: now(),
    });
    const detail = tokenInWords({ ...wanted, id: created.id });
    await recordActivity(tx, { at: now(), actor, action: 'create-token', detail });
    return created;
  });
}

export function toListedToken({
  id,
  name,
  remote,
  role,
  createdAt,
  revokedAt,
}: ApiToken): ListedToken {
  return {
    id,
    name,
    remote,
    role,
    createdAt: createdAt.toISOString(),
    revokedAt: revokedAt?.toISOString() ?? null,
  };
}

export async function listTokens({ db }: Context): Promise<ListedToken[]> {
  return (await db.select().from(apiTokens).orderBy(asc(apiTokens.id))).map(toListedToken);
}

export function revokeToken({ db, now }: Context, id: number, actor: string): Promise<void> {
  return db.transaction(async (tx) => {
    const revoked = await revokeApiToken(tx, id, now());
    if (!revoked) throw notFound(`There is no token ${id}.`);
    await recordActivity(tx, {
      at: now(),
      actor,
      action: 'revoke-token',
      detail: tokenInWords(revoked),
    });
  });
}
