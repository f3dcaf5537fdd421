import { inParallel } from './in-parallel.js';

// The tests in e2e need a build, and most need PostgreSQL too.
const skipped = ['--testPathIgnorePatterns', '<rootDir>/e2e/', '\\.postgres\\.test'];

await inParallel(
  [['run', 'jest', '--', ...skipped]],
  [
    ['run', 'types'],
    ['run', 'lint'],
  ],
);
