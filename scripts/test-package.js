// Checks the package in this folder, and builds nothing. Jest fails if it finds no test.
import { basename, join } from 'node:path';
import { inParallel } from './in-parallel.js';

const name = basename(process.cwd());
process.chdir(join(import.meta.dirname, '..'));

process.env.GANGWAY_LINT_PROJECT = `${name}/tsconfig.json`;

await inParallel(
  [['run', 'jest', '--', `^${process.cwd()}/${name}/`]],
  [
    ['run', 'types', '--', '-p', name],
    // The cache misses what a change of types does to another file, which `npm run lint` finds.
    ['exec', '--', 'eslint', '--cache', '--cache-location', `.cache/eslint-${name}`, name],
    ['exec', '--', 'prettier', '--check', name],
    ['exec', '--', 'depcruise', name],
  ],
);
