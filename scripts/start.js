import { installAndBuild } from './prepare.js';

installAndBuild();

// In this process rather than a child, so that a signal to npm reaches the server.
process.argv.splice(2, 0, 'demo');
await import('../bin/gangway.js');
