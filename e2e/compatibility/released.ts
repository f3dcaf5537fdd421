import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** What `npm run record:release` wrote about the last release. */
export const RELEASED = join(ROOT, 'e2e/compatibility/released');

export function released(file: string): string {
  return readFileSync(join(RELEASED, file), 'utf8');
}
