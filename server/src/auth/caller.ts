import { runsTheOffice } from '@gangway/shared/domain';
import { eq, sql } from 'drizzle-orm';
import { oncePerHandle } from '../db/once-per-handle';
import type { Portal } from '../portal';
import { readAccessToken } from './access-tokens';
import { findApiToken, isApiToken } from './api-tokens';
import { sessions, users } from './tables';

export type GuestCaller =
  | { kind: 'guest'; userId: number; email: string }
  | { kind: 'admin-view'; userId: number; email: string; bookingId: number; adminName: string };

export type GuestSession = GuestCaller & { sessionId: string };

export interface AdminCaller {
  kind: 'admin';
  /** How the activity log names them: an email address, or an API token's name. */
  name: string;
  /** An API token has none. */
  sessionId?: string;
}

export type Caller =
  | GuestSession
  | AdminCaller
  | { kind: 'deployer'; name: string; remote: string }
  | { kind: 'contractor'; email: string };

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
export async function identifyCaller(portal: Portal, token: string): Promise<Caller | null> {
  if (isApiToken(token)) {
    const apiToken = await findApiToken(portal.db, token);
    if (!apiToken || apiToken.revokedAt) return null;
    const { id, remote } = apiToken;
    const name = `token ${id} (${apiToken.name})`;
    return remote ? { kind: 'deployer', name, remote } : { kind: 'admin', name };
  }

  const claims = readAccessToken(portal, token);
  if (!claims) return null;
  const [session] = await findSession(portal.db).execute({ id: claims.sid });
  if (!session) return null;

  const { userId, email, role, bookingId, adminName } = session;
  const guest = { userId, email, sessionId: claims.sid };
  if (bookingId !== null) {
    return { kind: 'admin-view', ...guest, bookingId, adminName: adminName ?? '' };
  }
  if (runsTheOffice(role)) return { kind: 'admin', name: email, sessionId: claims.sid };
  return role === 'guest' ? { kind: 'guest', ...guest } : { kind: 'contractor', email };
}
