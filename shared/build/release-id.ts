import { createHash } from 'node:crypto';
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const sharedDir = fileURLToPath(new URL('..', import.meta.url));
const NOT_AN_INPUT = /^(\..*|node_modules|dist|.*\.test\.tsx?|testing\.js|.*\.md)$/;

function inputsIn(folder: string, outDir: string, prefix = ''): [name: string, path: string][] {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !NOT_AN_INPUT.test(name) && join(folder, name) !== outDir)
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap((entry) => {
      const [name, path] = [prefix + entry.name, join(folder, entry.name)];
      return entry.isDirectory() ? inputsIn(path, outDir, `${name}/`) : [[name, path]];
    });
}

/**
 * A hash of everything that goes into a build. It must be known before compiling, because the
 * container's name, the public path and the class names all contain it.
 */
export function releaseId(workspaceDir: string, outDir: string, label = ''): string {
  if (!/^([a-z\d][\w.-]{0,39})?$/i.test(label)) {
    throw new Error('GANGWAY_RELEASE_LABEL takes up to 40 letters, digits, dots and dashes.');
  }
  const inputs = [...inputsIn(workspaceDir, outDir), ...inputsIn(sharedDir, outDir, 'shared/')];
  const lockfile = join(sharedDir, '..', 'package-lock.json');
  if (existsSync(lockfile)) inputs.push(['package-lock.json', lockfile]);

  const hash = createHash('sha256').update(label);
  for (const [name, path] of inputs) hash.update(`\0${name}\0`).update(readFileSync(path));
  return [label, hash.digest('hex').slice(0, 12)].filter(Boolean).join('-');
}
