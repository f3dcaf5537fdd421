import type { ReleaseManifest } from '@gangway/shared/contract';
import { and, eq, inArray, isNull, lt, notInArray, or, type SQL } from 'drizzle-orm';
import type { Database } from '../../foundation/database/connection';
import { liveReleases, releaseFiles, releaseHistory, releases, type Pointer } from './tables';

export type PackedFile = typeof releaseFiles.$inferInsert;

export function isRelease(remote: string, id: string): SQL | undefined {
  return and(eq(releases.remote, remote), eq(releases.id, id));
}

export async function addRelease(
  tx: Database,
  manifest: ReleaseManifest,
  files: PackedFile[],
  now: Date,
): Promise<void> {
  const { remote, id } = manifest;
  await tx.insert(releases).values({ remote, id, manifest, publishedAt: now, lastUsedAt: now });
  await tx.insert(releaseFiles).values(files);
}

export async function markReleases(
  tx: Database,
  remote: string,
  ids: string[],
  marks: Partial<typeof releases.$inferInsert>,
): Promise<void> {
  await tx
    .update(releases)
    .set(marks)
    .where(and(eq(releases.remote, remote), inArray(releases.id, ids)));
}

export async function deleteReleases(
  tx: Database,
  remote: string,
  { unusedSince, except }: { unusedSince: Date; except: string[] },
): Promise<void> {
  await tx
    .delete(releases)
    .where(
      and(
        eq(releases.remote, remote),
        notInArray(releases.id, except),
        lt(releases.lastUsedAt, unusedSince),
      ),
    );
}

export async function storePointer(tx: Database, pointer: Pointer): Promise<void> {
  await tx
    .insert(liveReleases)
    .values(pointer)
    .onConflictDoUpdate({ target: liveReleases.remote, set: pointer });
}

export async function addHistory(
  tx: Database,
  entry: typeof releaseHistory.$inferInsert,
): Promise<void> {
  await tx.insert(releaseHistory).values(entry);
}

/** False if the admins have been told since `unlessSince`, perhaps by another server just now. */
export async function claimAlarm(
  tx: Database,
  { remote, id }: { remote: string; id: string },
  now: Date,
  unlessSince: Date,
): Promise<boolean> {
  const isDue = or(isNull(releases.alarmedAt), lt(releases.alarmedAt, unlessSince));
  const claimed = await tx
    .update(releases)
    .set({ alarmedAt: now })
    .where(and(isRelease(remote, id), isDue))
    .returning({ id: releases.id });
  return claimed.length > 0;
}
