import { paths } from '@gangway/shared/contract';
import { addHours } from 'date-fns';
import { and, eq, type SQL } from 'drizzle-orm';
import type { Clock } from '../../foundation/clock';
import type { Database } from '../../foundation/database/connection';
import type { Settings } from '../../foundation/settings';
import { hashSecret, newSecret } from '../../foundation/secrets';
import { passwordLinks } from './tables';

/** A first link may sit in an inbox over a holiday; a reset is wanted there and then. */
export const PASSWORD_LINKS = {
  set: { path: paths.setPassword, hours: 14 * 24 },
  reset: { path: paths.resetPassword, hours: 2 },
} as const;

export async function createPasswordLink(
  { db, settings, now }: Clock & { db: Database; settings: Settings },
  userId: number,
  kind: keyof typeof PASSWORD_LINKS,
  invitedTo?: number,
): Promise<string> {
  const { path, hours } = PASSWORD_LINKS[kind];
  const code = newSecret();
  await db
    .insert(passwordLinks)
    .values({ hash: hashSecret(code), userId, invitedTo, expiresAt: addHours(now(), hours) });
  return `${settings.publicUrl}${path}?userId=${userId}&resetCode=${code}`;
}

/** Gives the hashes of the links that it deleted. */
export async function deletePasswordLinks(
  tx: Database,
  userId: number,
  filter?: SQL,
): Promise<string[]> {
  const links = await tx
    .delete(passwordLinks)
    .where(and(eq(passwordLinks.userId, userId), filter))
    .returning();
  return links.map(({ hash }) => hash);
}
