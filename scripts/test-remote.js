// Checks the remote in this folder, and builds nothing.
import { mkdirSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { npm } from './prepare.js';

const remote = basename(process.cwd());
process.chdir(join(import.meta.dirname, '..'));

npm('exec', '--', 'eslint', remote);
npm('exec', '--', 'prettier', '--check', remote);
// Only this remote and what it imports, so that another team's mistake does not block it.
const types = join('.cache', `tsconfig.${remote}.json`);
const include = [`../${remote}/src`, '../shared/ui/css-modules.d.ts'];
mkdirSync('.cache', { recursive: true });
writeFileSync(types, JSON.stringify({ extends: '../tsconfig.json', include }));
npm('run', 'types', '--', '-p', types);
// A remote with no logic of its own is tested by its journeys in e2e alone.
npm('run', 'jest', '--', `${remote}/`, '--passWithNoTests');
