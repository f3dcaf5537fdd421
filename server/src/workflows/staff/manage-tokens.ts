import type { ListedToken, NewToken } from '@gangway/shared/contract';
import { asc } from 'drizzle-orm';
import { createApiToken, revokeApiToken } from '../../records/accounts/api-tokens';
import { apiTokens } from '../../records/accounts/tables';
import { notFound } from '../../foundation/http/refusal';
import type { Context } from '../context';
import { recordActivity } from '../../records/activity/record-activity';

function tokenInWords({ id, name, remote }: { id: number; name: string; remote?: string | null }) {
  return `Token ${id} (${name}), ${remote ? `for releasing ${remote}` : "with an admin's rights"}`;
}

export function issueToken(
  { db, now }: Context,
  wanted: { name: string; remote?: string },
  actor: string,
): Promise<NewToken> {
  return db.transaction(async (tx) => {
    const created = await createApiToken(tx, { ...wanted, createdAt: now() });
    const detail = tokenInWords({ ...wanted, id: created.id });
    await recordActivity(tx, { at: now(), actor, action: 'create-token', detail });
    return created;
  });
}

export async function listTokens({ db }: Context): Promise<ListedToken[]> {
  const tokens = await db.select().from(apiTokens).orderBy(asc(apiTokens.id));
  return tokens.map(({ id, name, remote, createdAt, revokedAt }) => ({
    id,
    name,
    remote,
    createdAt: createdAt.toISOString(),
    revokedAt: revokedAt?.toISOString() ?? null,
  }));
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
