import { inParallel } from './in-parallel.js';
import { installAndBuild, npm } from './prepare.js';
import { installSystemPrograms } from './system-programs.js';

installSystemPrograms();
installAndBuild();
await inParallel(
  [['run', 'jest']],
  [
    ['run', 'types'],
    ['run', 'lint'],
  ],
);
npm('run', 'e2e');
