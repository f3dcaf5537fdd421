import { installAndBuild, stopWhenNpmDoes } from './prepare.js';

stopWhenNpmDoes();
installAndBuild();

process.argv.splice(2, 0, 'demo');
await import('../bin/gangway.js');
