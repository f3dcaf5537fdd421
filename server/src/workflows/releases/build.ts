import { TraceMap, encodedMappings } from '@jridgewell/trace-mapping';
import { inMegabytes, limits, type ReleaseManifest } from '@gangway/shared/contract';
import { createHash } from 'node:crypto';
import { Refusal } from '../../foundation/http/refusal';
import { fileTypeOf } from './file-types';

export const SHELL = 'shell';

export interface Build {
  manifest: ReleaseManifest;
  files: Map<string, Buffer>;
  /** By the name of the script. */
  sourceMaps?: Map<string, Buffer>;
}

/** No file of this type is served. */
export function sourceMapName(script: string): string {
  return `${script}.map`;
}

/** A file's hash as `release.json` states it, and as a browser checks it. */
export function integrityOf(content: Uint8Array): string {
  return `sha384-${createHash('sha384').update(content).digest('base64')}`;
}

export function badBuild(message: string): Refusal {
  return new Refusal(400, 'INVALID_RELEASE', message);
}

export function tooManyBytes(): Refusal {
  const message = `The release is over the limit of ${inMegabytes(limits.releaseBytes)}.`;
  return new Refusal(413, 'TOO_LARGE', message);
}

export function checkSize(fileSizes: readonly number[]): void {
  if (fileSizes.length > limits.releaseFiles) {
    throw new Refusal(
      413,
      'TOO_LARGE',
      `The release is over the limit of ${limits.releaseFiles} files.`,
    );
  }
  if (fileSizes.reduce((sum, size) => sum + size, 0) > limits.releaseBytes) throw tooManyBytes();
}

export function checkFileType(name: string, manifest: ReleaseManifest): void {
  const isShellPage = manifest.remote === SHELL && name === manifest.entry;
  if (!fileTypeOf(name) && !isShellPage) {
    throw badBuild(`${name} is of a file type that a build does not produce.`);
  }
}

function isSourceMap(content: Buffer): boolean {
  try {
    return typeof encodedMappings(new TraceMap(content.toString())) === 'string';
  } catch {
    return false;
  }
}

/** Refuses a build whose files are not exactly those that its `release.json` describes. */
export function checkBuild({ manifest, files, sourceMaps = new Map() }: Build): void {
  checkSize([...files].map(([name, { length }]) => length + (sourceMaps.get(name)?.length ?? 0)));
  for (const [script, map] of sourceMaps) {
    if (!files.has(script) || !isSourceMap(map))
      throw badBuild(`${sourceMapName(script)} is not the source map of a script of this release.`);
  }
  const hashes = new Map(Object.entries(manifest.files));
  const needed = [manifest.entry, ...Object.values(manifest.exposes).flat()];

  for (const name of [...files.keys(), ...needed]) {
    if (!hashes.has(name))
      throw badBuild(`${name} is not among the files that release.json lists.`);
  }
  for (const [name, hash] of hashes) {
    checkFileType(name, manifest);
    const content = files.get(name);
    if (!content) throw badBuild(`${name} is missing from the release.`);
    if (integrityOf(content) !== hash) {
      throw badBuild(`${name} does not match its hash in release.json.`);
    }
  }
  if (manifest.remote === SHELL && !files.get(manifest.entry)?.includes('</head>')) {
    throw badBuild(
      `${manifest.entry} is not a page with a head, to which the release map is added.`,
    );
  }
}
