import {
  inMegabytes,
  limits,
  releaseManifestSchema,
  type ReleaseManifest,
} from '@gangway/shared/contract';
import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';

export interface Build {
  manifest: ReleaseManifest;
  files: Map<string, Buffer>;
}

/** Reads a build's folder, and refuses one whose files are not those that it lists. */
export async function readBuild(folder: string): Promise<Build> {
  const json: unknown = JSON.parse(await readFile(join(folder, 'release.json'), 'utf8'));
  const manifest = releaseManifestSchema.parse(json);
  const hashes = Object.entries(manifest.files);
  if (hashes.length > limits.releaseFiles) {
    throw new Error(`${folder} is over the limit of ${limits.releaseFiles} files.`);
  }

  const files = new Map<string, Buffer>();
  let bytes = 0;
  for (const [name, hash] of hashes) {
    const content = await readFile(join(folder, name));
    if ((bytes += content.length) > limits.releaseBytes) {
      throw new Error(`${folder} is over the limit of ${inMegabytes(limits.releaseBytes)}.`);
    }
    if (`sha384-${createHash('sha384').update(content).digest('base64')}` !== hash) {
      throw new Error(`${join(folder, name)} does not match its hash in release.json.`);
    }
    files.set(name, content);
  }
  return { manifest, files };
}
