// Checks the package in this folder, and builds nothing. Jest fails if it finds no test.
import { mkdirSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { inParallel } from './in-parallel.js';

const name = basename(process.cwd());
process.chdir(join(import.meta.dirname, '..'));

// Only this package and what it imports, so that another team's mistake does not block it.
const types = join('.cache', `tsconfig.${name}.json`);
const include = [`../${name}`, '../shared/ui/css-modules.d.ts'];
const compilerOptions = { tsBuildInfoFile: `${name}.tsbuildinfo` };
mkdirSync('.cache', { recursive: true });
writeFileSync(types, JSON.stringify({ extends: '../tsconfig.json', compilerOptions, include }));

await inParallel(
  [['run', 'jest', '--', `^${process.cwd()}/${name}/`]],
  [
    ['run', 'types', '--', '-p', types],
    ['exec', '--', 'eslint', name],
    ['exec', '--', 'prettier', '--check', name],
    ['exec', '--', 'depcruise', name],
  ],
);
