import { and, eq } from 'drizzle-orm';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import type { Portal } from '../portal';
import { fileTypeOf } from './file-types';
import type { Build } from './read-build';
import { releaseFiles, releases } from './tables';

async function compress(name: string, content: Buffer) {
  if (!fileTypeOf(name)?.isCompressible) return {};
  return {
    brotli: await promisify(brotliCompress)(content),
    gzip: await promisify(gzip)(content, { level: 9 }),
  };
}

/** Adds a release to the store, whole or not at all. One that is there already is left alone. */
export async function storeRelease({ db, now }: Portal, { manifest, files }: Build): Promise<void> {
  const { remote, id } = manifest;
  if (await db.$count(releases, and(eq(releases.remote, remote), eq(releases.id, id)))) return;

  const rows = await Promise.all(
    [...files].map(async ([name, content]) => ({
      remote,
      releaseId: id,
      name,
      content,
      ...(await compress(name, content)),
    })),
  );
  await db.transaction(async (tx) => {
    const added = await tx
      .insert(releases)
      .values({ remote, id, manifest, publishedAt: now() })
      .onConflictDoNothing()
      .returning({ id: releases.id });
    if (added.length > 0) await tx.insert(releaseFiles).values(rows);
  });
}
