import type { FailureReport, ReleaseManifest } from '@gangway/shared/contract';
import { and, eq, inArray, lt, notInArray, sql, type SQL } from 'drizzle-orm';
import type { Database } from '../../foundation/database/connection';
import {
  liveReleases,
  releaseFailures,
  releaseFiles,
  releaseHistory,
  releases,
  type Pointer,
} from './tables';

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

export async function countFailure(
  db: Database,
  { remote, id, kind, message }: FailureReport,
  now: Date,
): Promise<void> {
  const latest = { message, lastAt: now };
  await db
    .insert(releaseFailures)
    .values({ remote, releaseId: id, kind, count: 1, firstAt: now, ...latest })
    .onConflictDoUpdate({
      target: [releaseFailures.remote, releaseFailures.releaseId, releaseFailures.kind],
      set: { ...latest, count: sql`least(${releaseFailures.count} + 1, 1000000000)` },
    });
}
