import { and, eq, inArray, lt, ne } from 'drizzle-orm';
import type { Database } from '../../foundation/database/connection';
import { theRow } from '../../foundation/database/the-row';
import { hashSecret, newSecret } from '../../foundation/secrets';
import { refreshTokens, sessions, type Session } from './tables';

export async function addSession(
  tx: Database,
  session: typeof sessions.$inferInsert,
): Promise<Session> {
  return theRow(await tx.insert(sessions).values(session).returning());
}

export async function extendSession(tx: Database, id: string, expiresAt: Date): Promise<void> {
  await tx.update(sessions).set({ expiresAt }).where(eq(sessions.id, id));
}

export async function endSession(db: Database, refreshToken: string): Promise<void> {
  const owner = db
    .select({ id: refreshTokens.sessionId })
    .from(refreshTokens)
    .where(eq(refreshTokens.hash, hashSecret(refreshToken)));
  await db.delete(sessions).where(inArray(sessions.id, owner));
}

/** The id is random and is told only in the session's tokens. Knowing it opens nothing. */
export async function endSessionById(db: Database, id: string): Promise<void> {
  await db.delete(sessions).where(eq(sessions.id, id));
}

export async function deleteSessionsOf(
  tx: Database,
  userId: number,
  exceptId?: string,
): Promise<void> {
  const isAnother = exceptId ? ne(sessions.id, exceptId) : undefined;
  await tx.delete(sessions).where(and(eq(sessions.userId, userId), isAnother));
}

export async function addRefreshToken(tx: Database, sessionId: string): Promise<string> {
  const token = newSecret();
  await tx.insert(refreshTokens).values({ hash: hashSecret(token), sessionId });
  return token;
}

export async function markTokenUsed(
  tx: Database,
  hash: string,
  use: { usedAt: Date; retryKeyHash: string | null },
): Promise<void> {
  await tx.update(refreshTokens).set(use).where(eq(refreshTokens.hash, hash));
}

export async function forgetTokensUsedBefore(
  tx: Database,
  sessionId: string,
  time: Date,
): Promise<void> {
  const isOld = lt(refreshTokens.usedAt, time);
  await tx.delete(refreshTokens).where(and(eq(refreshTokens.sessionId, sessionId), isOld));
}
