import { createHash } from 'node:crypto';

/**
 * Stands for the hash while webpack compiles, in the container's name, the public path and the class
 * names. It is as long as the hash, so that putting that in its place moves no column of a source map.
 */
export const HASH_PLACEHOLDER = 'zqxreleasezq';

/** The id of a build whose hash is not known yet. */
export function draftId(label = ''): string {
  if (!/^([a-z\d][\w.-]{0,39})?$/i.test(label)) {
    throw new Error('GANGWAY_RELEASE_LABEL takes up to 40 letters, digits, dots and dashes.');
  }
  return [label, HASH_PLACEHOLDER].filter(Boolean).join('-');
}

/** Of what a build has produced, so that no edit changes it unless it changes the release. */
export function releaseHash(manifest: object, files: [name: string, content: Buffer][]): string {
  const hash = createHash('sha256').update(JSON.stringify(manifest));
  for (const [name, content] of files.toSorted(([a], [b]) => (a < b ? -1 : 1))) {
    hash.update(`\0${name}\0`).update(content);
  }
  return hash.digest('hex').slice(0, HASH_PLACEHOLDER.length);
}
