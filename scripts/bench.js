import { installAndBuild, npm } from './prepare.js';
import { installSystemPrograms } from './system-programs.js';

installSystemPrograms();
installAndBuild();
npm('exec', '--no', '--', 'tsx', 'e2e/bench/run.ts', ...process.argv.slice(2));
