import { expect, test } from '@jest/globals';
import { readFileSync } from 'node:fs';
import { RECORD, describeSurface } from '../../scripts/platform-surface.js';

// The release gate compares versions, so a change under the same version would slip through it.
test('the platform is as recorded for its version; to change it, raise that and `npm run record:platform`', () => {
  expect(describeSurface()).toEqual(readFileSync(RECORD, 'utf8').split('\n'));
});
