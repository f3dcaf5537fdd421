import { and, eq, isNull, sql } from 'drizzle-orm';
import type { Database } from '../../foundation/database/database';
import { theRow } from '../../foundation/database/the-row';
import { hashSecret, newSecret } from '../../foundation/secrets';
import { apiTokens } from './tables';

const PREFIX = 'gangway_';

export type ApiToken = typeof apiTokens.$inferSelect;

export function isApiToken(token: string): boolean {
  return token.startsWith(PREFIX);
}

export async function createApiToken(
  db: Database,
  details: Pick<
    typeof apiTokens.$inferInsert,
    'name' | 'remote' | 'role' | 'createdBy' | 'createdAt'
  >,
): Promise<{ id: number; token: string }> {
  const token = PREFIX + newSecret();
  const rows = await db
    .insert(apiTokens)
    .values({ hash: hashSecret(token), ...details })
    .returning({ id: apiTokens.id });
  return { ...theRow(rows), token };
}

export function findApiToken(db: Database, token: string): Promise<ApiToken | undefined> {
  return db.query.apiTokens.findFirst({ where: eq(apiTokens.hash, hashSecret(token)) });
}

/** One that is revoked already keeps its time. */
export async function revokeApiToken(
  tx: Database,
  id: number,
  now: Date,
): Promise<ApiToken | undefined> {
  const [revoked] = await tx
    .update(apiTokens)
    .set({ revokedAt: sql`coalesce(${apiTokens.revokedAt}, ${now.toISOString()})` })
    .where(eq(apiTokens.id, id))
    .returning();
  return revoked;
}

/** A deploy token has no role, and stays as it is. */
export async function demoteTokensOf(tx: Database, userId: number): Promise<void> {
  await tx
    .update(apiTokens)
    .set({ role: 'clerk' })
    .where(and(eq(apiTokens.createdBy, userId), isNull(apiTokens.remote)));
}
