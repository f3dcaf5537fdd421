import type { TokenPair } from '@gangway/shared/contract';
import type { Role } from '@gangway/shared/domain';
import { addDays, subDays, subSeconds } from 'date-fns';
import { and, eq, inArray, lt } from 'drizzle-orm';
import type { Database } from '../../foundation/database/database';
import { theRow } from '../../foundation/database/the-row';
import type { Context } from '../context';
import { signAccessToken } from './access-tokens';
import { hashSecret, newSecret } from '../../foundation/secrets';
import {
  refreshTokens,
  sessions,
  users,
  type Session,
  type User,
} from '../../records/accounts/tables';

/** Counted from the last refresh. */
const SESSION_DAYS = 30;

/** A used token works this much longer, for a second tab. */
const REUSE_GRACE_SECONDS = 30;

/**
 * A used token is remembered, so that its coming back is noticed. A device that has been away for
 * longer than a session lasts could not have expected it to work.
 */
async function forgetOldTokens(tx: Database, sessionId: string, now: Date) {
  const isOld = lt(refreshTokens.usedAt, subDays(now, SESSION_DAYS));
  await tx.delete(refreshTokens).where(and(eq(refreshTokens.sessionId, sessionId), isOld));
}

async function issueTokens(context: Context, tx: Database, session: Session, role: Role) {
  const refreshToken = newSecret();
  await tx.insert(refreshTokens).values({ hash: hashSecret(refreshToken), sessionId: session.id });
  return { token: await signAccessToken(context, session, role), refreshToken };
}

export async function openSession(
  context: Context,
  tx: Database,
  session: typeof sessions.$inferInsert,
  role: Role,
): Promise<TokenPair> {
  const created = theRow(await tx.insert(sessions).values(session).returning());
  return issueTokens(context, tx, created, role);
}

export async function signInAs(context: Context, tx: Database, user: User): Promise<TokenPair> {
  const now = context.now();
  await tx.update(users).set({ lastLoginAt: now }).where(eq(users.id, user.id));
  const session = { userId: user.id, expiresAt: addDays(now, SESSION_DAYS) };
  return openSession(context, tx, session, user.role);
}

/** Swaps a refresh token for a new pair, or gives null if its session is over. */
export function refreshSession(
  context: Context,
  refreshToken: string,
  retryKey?: string,
): Promise<TokenPair | null> {
  const retryKeyHash = retryKey ? hashSecret(retryKey) : null;
  const now = context.now();
  const isThisToken = eq(refreshTokens.hash, hashSecret(refreshToken));
  return context.db.transaction(async (tx) => {
    const [found] = await tx
      .select({ session: sessions, token: refreshTokens, role: users.role })
      .from(refreshTokens)
      .innerJoin(sessions, eq(sessions.id, refreshTokens.sessionId))
      .innerJoin(users, eq(users.id, sessions.userId))
      .where(isThisToken)
      .for('update', { of: sessions });
    if (!found) return null;
    const { session, token, role } = found;
    const { usedAt } = token;
    const isThisSession = eq(sessions.id, session.id);

    // A token that comes back long after its use has been copied, so nobody keeps the session,
    // unless its owner is asking again because the answer never reached them.
    const isRetry = retryKeyHash !== null && retryKeyHash === token.retryKeyHash;
    const isReplay = !isRetry && usedAt !== null && usedAt < subSeconds(now, REUSE_GRACE_SECONDS);
    if (isReplay || session.expiresAt <= now) {
      await tx.delete(sessions).where(isThisSession);
      return null;
    }
    if (!usedAt)
      await tx.update(refreshTokens).set({ usedAt: now, retryKeyHash }).where(isThisToken);
    if (session.viewedBookingId === null) {
      session.expiresAt = addDays(now, SESSION_DAYS);
      await tx.update(sessions).set({ expiresAt: session.expiresAt }).where(isThisSession);
    }
    await forgetOldTokens(tx, session.id, now);
    return issueTokens(context, tx, session, role);
  });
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
