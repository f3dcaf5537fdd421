import type { TokenClaims } from '@gangway/shared/contract';
import { isAdmin, runsTheOffice } from '@gangway/shared/domain';
import { eq, sql } from 'drizzle-orm';
import type { Database } from '../../foundation/database/connection';
import { oncePerHandle } from '../../foundation/database/once-per-handle';
import type { ReadToken } from '../../foundation/signed-tokens';
import { findApiToken, isApiToken } from '../../records/accounts/api-tokens';
import type { Caller } from '../../records/accounts/caller';
import { sessions, users } from '../../records/accounts/tables';

const findSession = oncePerHandle((db) =>
  db
    .select({
      userId: users.id,
      email: users.email,
      role: users.role,
      bookingId: sessions.viewedBookingId,
      adminName: sessions.viewedBy,
      isClerk: sessions.isClerksView,
      isEnrolling: sql<boolean>`case when users.role = 'guest' then false else
        exists (select from policy where requires_authenticator)
        and not exists (select from authenticators where authenticators.id = users.id and recovery_hashes is not null) end`,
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
    const { id, remote, role, createdBy } = apiToken;
    const name = `token ${id} (${apiToken.name})`;
    return remote
      ? { kind: 'deployer', name, remote }
      : { kind: role, name, madeBy: createdBy ?? undefined };
  }

  const claims = readAccessToken(token);
  if (!claims) return null;
  const [session] = await findSession(db).execute({ id: claims.sid });
  if (!session) return null;

  const { userId, email, role, bookingId, adminName, isClerk, isEnrolling } = session;
  const guest = { userId, email, sessionId: claims.sid };
  if (bookingId !== null) {
    return { kind: 'admin-view', ...guest, bookingId, adminName: adminName ?? '', isClerk };
  }
  if (runsTheOffice(role)) {
    const kind = isEnrolling ? 'enrolling' : isAdmin(role) ? 'admin' : 'clerk';
    return { kind, name: email, sessionId: claims.sid, userId };
  }
  return role === 'guest' ? { kind: 'guest', ...guest } : { kind: 'contractor', email };
}
