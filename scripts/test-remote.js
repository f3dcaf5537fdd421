// Checks the remote in this folder, and builds nothing.
import { basename, join } from 'node:path';
import { npm } from './prepare.js';

const remote = basename(process.cwd());
process.chdir(join(import.meta.dirname, '..'));

npm('exec', '--', 'eslint', remote);
npm('exec', '--', 'prettier', '--check', remote);
npm('run', 'types');
// A remote with no logic of its own is tested by its journeys in e2e alone.
npm('run', 'jest', '--', `${remote}/`, '--passWithNoTests');
