import { join } from 'node:path';
import { installAndBuild } from './prepare.js';

const remoteDir = process.cwd();
process.chdir(join(import.meta.dirname, '..'));
installAndBuild();

// The same demo as `npm start`.
process.env.GANGWAY_DATA_DIR ||= join(process.cwd(), '.gangway');
process.chdir(remoteDir);
process.argv.splice(2, 0, 'remote', 'dev');
await import('../bin/gangway.js');
