import { installAndBuild, npm } from './prepare.js';
import { installSystemPrograms } from './system-programs.js';

installSystemPrograms();
installAndBuild();
for (const step of ['lint', 'types', 'jest', 'e2e']) npm('run', step);
