import { releasePath, type ReleaseManifest } from '@gangway/shared/contract';
import { and, eq } from 'drizzle-orm';
import { LRUCache } from 'lru-cache';
import type { Database } from '../../foundation/database/database';
import { isRelease } from './save-release';
import { liveReleases, releaseFiles, type Pointer } from './tables';

export type ReleaseFile = typeof releaseFiles.$inferSelect;

export interface ReleaseStore {
  pointers: () => Promise<Pointer[]>;
  /** For the server that has just moved one. */
  forgetPointers: () => void;
  manifest: (remote: string, id: string) => Promise<ReleaseManifest | undefined>;
  file: (remote: string, id: string, name: string) => Promise<ReleaseFile | undefined>;
}

/** How long another server may go on serving the old release after a pointer has moved. */
const POINTER_CACHE_MS = 1000;
const FILE_CACHE_BYTES = 64 * 1024 * 1024;

/** Keeps what was found, and not that something is missing: it may be deployed a moment later. */
async function through<Value extends object>(
  cache: LRUCache<string, Value>,
  key: string,
  find: () => Promise<Value | undefined>,
) {
  const value = cache.get(key) ?? (await find());
  cache.set(key, value);
  return value;
}

/** Reads releases from the database, through caches in memory. */
export function openReleaseStore(db: Database, now: () => Date): ReleaseStore {
  const manifests = new LRUCache<string, ReleaseManifest>({ max: 500 });
  const files = new LRUCache<string, ReleaseFile>({
    maxSize: FILE_CACHE_BYTES,
    sizeCalculation: ({ content, brotli, gzip }) =>
      1 + content.length + (brotli?.length ?? 0) + (gzip?.length ?? 0),
  });
  let latest: { at: number; pointers: Promise<Pointer[]> } | undefined;
  let lastKnown: Pointer[] | undefined;

  async function readPointers() {
    try {
      return (lastKnown = await db.select().from(liveReleases).orderBy(liveReleases.remote));
    } catch (error) {
      // The site's page then stays up while the database is away.
      if (lastKnown) return lastKnown;
      throw error;
    }
  }

  return {
    pointers: () => {
      const at = now().getTime();
      if (!latest || Math.abs(at - latest.at) >= POINTER_CACHE_MS)
        latest = { at, pointers: readPointers() };
      return latest.pointers;
    },
    forgetPointers: () => (latest = undefined),
    manifest: (remote, id) =>
      through(
        manifests,
        releasePath(remote, id),
        async () => (await db.query.releases.findFirst({ where: isRelease(remote, id) }))?.manifest,
      ),
    file: (remote, id, name) =>
      through(files, releasePath(remote, id) + name, () =>
        db.query.releaseFiles.findFirst({
          where: and(
            eq(releaseFiles.remote, remote),
            eq(releaseFiles.releaseId, id),
            eq(releaseFiles.name, name),
          ),
        }),
      ),
  };
}
