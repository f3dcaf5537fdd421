import { and, eq, sql } from 'drizzle-orm';
import type { Database } from '../../foundation/database/database';
import { releaseFailures } from './tables';

type Group = Pick<
  typeof releaseFailures.$inferSelect,
  'remote' | 'releaseId' | 'kind' | 'message' | 'place'
>;

/** For each release. Reports without a session get only the first few, and so cannot crowd a guest's out. */
const MOST_GROUPS = { signedIn: 50, stranger: 20 };

export async function countFailure(
  db: Database,
  group: Group,
  isSignedIn: boolean,
  now: Date,
): Promise<void> {
  const { remote, releaseId, kind, place, message, count } = releaseFailures;
  const known = await db
    .select({ kind, place, message })
    .from(releaseFailures)
    .where(and(eq(remote, group.remote), eq(releaseId, group.releaseId)));
  const hasRoom =
    known.length < MOST_GROUPS[isSignedIn ? 'signedIn' : 'stranger'] ||
    known.some(
      (one) =>
        one.kind === group.kind && one.place === group.place && one.message === group.message,
    );

  await db
    .insert(releaseFailures)
    .values({
      ...group,
      ...(!hasRoom && { message: '(others)', place: '' }),
      count: 1,
      firstAt: now,
      lastAt: now,
    })
    .onConflictDoUpdate({
      target: [remote, releaseId, kind, place, message],
      set: { lastAt: now, count: sql`least(${count} + 1, 1000000000)` },
    });
}
