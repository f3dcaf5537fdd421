import { sql } from 'drizzle-orm';
import { isDeepStrictEqual, promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import type { Database } from '../../foundation/database/database';
import { Refusal } from '../../foundation/http/refusal';
import {
  addRelease,
  isRelease,
  markReleases,
  type PackedFile,
} from '../../records/releases/save-release';
import { sourceMapName, type Build } from './build';
import { fileTypeOf } from './file-types';
import { releases } from '../../records/releases/tables';

/** Brotli's best takes about a second a megabyte. */
const LARGE_FILE_BYTES = 2 * 1024 * 1024;

async function compress(name: string, content: Buffer) {
  if (!fileTypeOf(name)?.isCompressible) return {};
  const params = { [constants.BROTLI_PARAM_QUALITY]: content.length > LARGE_FILE_BYTES ? 5 : 11 };
  return {
    brotli: await promisify(brotliCompress)(content, { params }),
    gzip: await promisify(gzip)(content, { level: 9 }),
  };
}

/** The slow part of storing a release, to be done before any lock is taken. */
export async function packFiles({ manifest, files, sourceMaps }: Build): Promise<PackedFile[]> {
  const maps = [...(sourceMaps ?? [])].map(
    ([script, map]) => [sourceMapName(script), map] as const,
  );
  const packed: PackedFile[] = [];
  // One at a time, which leaves threads free for guests' password checks.
  for (const [name, content] of [...files, ...maps]) {
    const release = { remote: manifest.remote, releaseId: manifest.id };
    packed.push({ ...release, name, content, ...(await compress(name, content)) });
  }
  return packed;
}

/** Adds a release, unless it is there already. Says whether it was new. */
export async function storeRelease(
  tx: Database,
  { manifest }: Build,
  packed: PackedFile[],
  now: Date,
): Promise<boolean> {
  const { remote, id, container } = manifest;
  const stored = await tx.query.releases.findFirst({ where: isRelease(remote, id) });
  // Another commit may give the same bytes. The first one stays, with its source maps.
  if (
    stored &&
    !isDeepStrictEqual({ ...stored.manifest, commit: '' }, { ...manifest, commit: '' })
  ) {
    const message = `${remote} ${id} is already stored with other content. Build it again under another GANGWAY_RELEASE_LABEL.`;
    throw new Refusal(409, 'RELEASE_ID_TAKEN', message);
  }
  if (stored) {
    await markReleases(tx, remote, [id], { lastUsedAt: now });
    return false;
  }
  if (await tx.$count(releases, sql`${releases.manifest} ->> 'container' = ${container}`)) {
    throw new Refusal(
      409,
      'RELEASE_ID_TAKEN',
      `Another release has the container name ${container}.`,
    );
  }
  await addRelease(tx, manifest, packed, now);
  return true;
}
