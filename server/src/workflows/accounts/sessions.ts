import { CODE_REQUIRED, messages, type TokenPair } from '@gangway/shared/contract';
import type { Language, Role } from '@gangway/shared/domain';
import { addDays, subDays, subSeconds } from 'date-fns';
import { eq, isNull } from 'drizzle-orm';
import type { Database } from '../../foundation/database/database';
import { Refusal } from '../../foundation/http/refusal';
import { hashSecret } from '../../foundation/secrets';
import { findAuthenticator, spendCode } from '../../records/accounts/authenticators';
import {
  addRefreshToken,
  addSession,
  endSessionById,
  extendSession,
  forgetTokensUsedBefore,
  markTokenUsed,
} from '../../records/accounts/sessions';
import {
  refreshTokens,
  sessions,
  users,
  type Session,
  type User,
} from '../../records/accounts/tables';
import { updateUser } from '../../records/accounts/users';
import type { Context } from '../context';
import { signAccessToken } from './access-tokens';

/** Counted from the last refresh. */
const SESSION_DAYS = 30;

/** A used token works this much longer, for a second tab. */
const REUSE_GRACE_SECONDS = 30;

async function issueTokens(context: Context, tx: Database, session: Session, role: Role) {
  const refreshToken = await addRefreshToken(tx, session.id);
  return { token: signAccessToken(context, session, role), refreshToken };
}

export async function openSession(
  context: Context,
  tx: Database,
  session: typeof sessions.$inferInsert,
  role: Role,
): Promise<TokenPair> {
  return issueTokens(context, tx, await addSession(tx, session), role);
}

export function wrongCredentials(): Refusal {
  return new Refusal(400, 'WRONG_CREDENTIALS', messages.wrongCredentials);
}

/** Every way into an account ends here, so none can leave out the code. Count the guess first. */
export async function signInAs(
  context: Context,
  tx: Database,
  user: User,
  { code, language }: { code?: string; language?: Language } = {},
): Promise<TokenPair> {
  const now = context.now();
  const seen = { lastLoginAt: now, lastSeenLanguage: language };
  if (!(await updateUser(tx, user.id, seen, isNull(users.disabledAt)))) throw wrongCredentials();
  const app = user.role === 'guest' ? undefined : await findAuthenticator(tx, user.id);
  if (app?.recoveryHashes && !(code && (await spendCode(tx, app, code, now)))) {
    throw new Refusal(400, CODE_REQUIRED, code ? messages.wrongCode : messages.enterCode);
  }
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

    // A token that comes back long after its use has been copied, so nobody keeps the session,
    // unless its owner is asking again because the answer never reached them.
    const isRetry = retryKeyHash !== null && retryKeyHash === token.retryKeyHash;
    const isReplay = !isRetry && usedAt !== null && usedAt < subSeconds(now, REUSE_GRACE_SECONDS);
    if (isReplay || session.expiresAt <= now) {
      await endSessionById(tx, session.id);
      return null;
    }
    if (!usedAt) await markTokenUsed(tx, token.hash, { usedAt: now, retryKeyHash });
    if (session.viewedBookingId === null) {
      session.expiresAt = addDays(now, SESSION_DAYS);
      await extendSession(tx, session.id, session.expiresAt);
    }
    // A used token is remembered, so that its coming back is noticed. A device that has been away
    // for longer than a session lasts could not have expected it to work.
    await forgetTokensUsedBefore(tx, session.id, subDays(now, SESSION_DAYS));
    return issueTokens(context, tx, session, role);
  });
}
