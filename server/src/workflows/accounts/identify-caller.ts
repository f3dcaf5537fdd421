import type { TokenClaims } from '@gangway/shared/contract';
import { runsTheOffice } from '@gangway/shared/domain';
import { eq, sql } from 'drizzle-orm';
import type { Database } from '../../foundation/database/connection';
import { oncePerHandle } from '../../foundation/database/once-per-handle';
import type { ReadToken } from '../../foundation/signed-tokens';
import type { Caller } from '../../records/accounts/caller';
import { findApiToken, isApiToken } from '../../records/accounts/api-tokens';
import { sessions, users } from '../../records/accounts/tables';

const findSession = oncePerHandle((db) =>
  db
    .select({
      userId: users.id,
      email: users.email,
      role: users.role,
      bookingId: sessions.viewedBookingId,
      adminName: sessions.viewedBy,
    })
    .from(sessions)
    .innerJoin(users, eq(users.id, sessions.userId))
    .where(eq(sessions.id, sql.placeholder('id')))
    .prepare('session'),
);

/** The session is looked up on every call, so that signing out takes effect at once. */
export async function identifyCaller(
  db: Database,
  readAccessToken: ReadToken<TokenClaims>,
  token: string,
): Promise<Caller | null> {
  if (isApiToken(token)) {
    const apiToken = await findApiToken(db, token);
    if (!apiToken || apiToken.revokedAt) return null;
    const { id, remote } = apiToken;
    const name = `token ${id} (${apiToken.name})`;
    return remote ? { kind: 'deployer', name, remote } : { kind: 'admin', name };
  }

  const claims = readAccessToken(token);
  if (!claims) return null;
  const [session] = await findSession(db).execute({ id: claims.sid });
  if (!session) return null;

  const { userId, email, role, bookingId, adminName } = session;
  const guest = { userId, email, sessionId: claims.sid };
  if (bookingId !== null) {
    return { kind: 'admin-view', ...guest, bookingId, adminName: adminName ?? '' };
  }
  if (runsTheOffice(role)) return { kind: 'admin', name: email, sessionId: claims.sid };
  return role === 'guest' ? { kind: 'guest', ...guest } : { kind: 'contractor', email };
}
