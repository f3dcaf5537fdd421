import type { ReleaseManifest } from '@gangway/shared/contract';
import { integrityOf, type Build } from '../workflows/releases/build';

const VERSIONS = { platform: '1.4.0', react: '19.3.1', runtime: '2.9.7' };
const RANGES = { platform: '^1.0.0', react: '^19.0.0', runtime: '~2.9.0' };

/** A small but valid build. A shell mounts nothing, and a remote exposes `./Page`, unless told. */
export function makeBuild(
  remote: string,
  id: string,
  manifest: Partial<ReleaseManifest> = {},
  moreFiles: Record<string, string> = {},
): Build {
  const isShell = remote === 'shell';
  const entry = isShell ? 'index.html' : 'entry.js';
  const texts = {
    [entry]: isShell ? `<head></head><body>${id}</body>` : `start("${id}")`,
    ...moreFiles,
  };
  const files = new Map(Object.entries(texts).map(([name, text]) => [name, Buffer.from(text)]));
  const hashes = [...files].map(([name, content]) => [name, integrityOf(content)] as const);
  return {
    files,
    manifest: {
      format: 1,
      remote,
      id,
      container: `${remote}_${id}`.replace(/\W/g, '_'),
      entry,
      exposes: isShell ? {} : { './Page': [] },
      requires: isShell ? {} : RANGES,
      provides: isShell ? VERSIONS : {},
      mounts: [],
      files: Object.fromEntries(hashes),
      ...manifest,
    },
  };
}

/** The body of a deploy call. */
export function uploadOf({ manifest, files }: Build, options: object = {}): object {
  const encoded = [...files].map(([name, content]) => [name, content.toString('base64')] as const);
  return { manifest, files: Object.fromEntries(encoded), ...options };
}
