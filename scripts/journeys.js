// Runs the browser journeys whose file names hold one of the arguments.
import { join } from 'node:path';
import { installAndBuild, npm } from './prepare.js';

process.chdir(join(import.meta.dirname, '..'));
installAndBuild();
npm('run', 'e2e', '--', ...process.argv.slice(2).map((name) => `${name}[a-z-]*.spec.ts`));
