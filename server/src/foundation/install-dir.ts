import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

function findFrom(folder: string): string {
  if (existsSync(join(folder, 'bin', 'gangway.js'))) return folder;
  if (dirname(folder) === folder) throw new Error('Cannot find the folder that Gangway is in.');
  return findFrom(dirname(folder));
}

/** The package's root. This file runs from its source and from the bundle, at different depths. */
export const installDir: string = findFrom(dirname(fileURLToPath(import.meta.url)));
