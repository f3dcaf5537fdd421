import { releasePath, type LiveRelease, type ReleaseManifest } from '@gangway/shared/contract';
import { and, eq } from 'drizzle-orm';
import { LRUCache } from 'lru-cache';
import type { Database } from '../db/database';
import { liveReleases, releaseFiles, releases } from './tables';

export type ReleaseFile = typeof releaseFiles.$inferSelect;

export interface ReleaseStore {
  /** The manifest of each live release, the shell's among them. */
  live: () => Promise<ReleaseManifest[]>;
  file: (remote: string, id: string, name: string) => Promise<ReleaseFile | undefined>;
}

/** How long a server may go on serving the old release after a pointer has moved. */
const POINTER_CACHE_MS = 1000;
const FILE_CACHE_BYTES = 64 * 1024 * 1024;

/** Reads releases from the database, through caches in memory. */
export function openReleaseStore(db: Database): ReleaseStore {
  const pointers = new LRUCache<'live', ReleaseManifest[]>({
    max: 1,
    ttl: POINTER_CACHE_MS,
    // The site's page then stays up while the database is away.
    allowStaleOnFetchRejection: true,
    fetchMethod: async () => {
      const rows = await db
        .select({ manifest: releases.manifest })
        .from(liveReleases)
        .innerJoin(
          releases,
          and(eq(releases.remote, liveReleases.remote), eq(releases.id, liveReleases.releaseId)),
        )
        .orderBy(releases.remote);
      return rows.map((row) => row.manifest);
    },
  });

  const files = new LRUCache<string, ReleaseFile>({
    maxSize: FILE_CACHE_BYTES,
    sizeCalculation: ({ content, brotli, gzip }) =>
      1 + content.length + (brotli?.length ?? 0) + (gzip?.length ?? 0),
  });

  return {
    live: async () => (await pointers.fetch('live')) ?? [],
    file: async (remote, id, name) => {
      const key = releasePath(remote, id) + name;
      const file =
        files.get(key) ??
        (await db.query.releaseFiles.findFirst({
          where: and(
            eq(releaseFiles.remote, remote),
            eq(releaseFiles.releaseId, id),
            eq(releaseFiles.name, name),
          ),
        }));
      files.set(key, file);
      return file;
    },
  };
}

export function toLiveMap(manifests: readonly ReleaseManifest[]): Record<string, LiveRelease> {
  return Object.fromEntries(
    manifests.map(({ remote, id, container, entry }) => [
      remote,
      { id, container, entry: releasePath(remote, id) + entry },
    ]),
  );
}
