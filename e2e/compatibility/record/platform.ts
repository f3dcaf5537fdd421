// `npm run record:platform`
import { writeFileSync } from 'node:fs';
import { RECORD, describeSurface } from '../../../scripts/platform-surface.js';
import { describeTypes } from '../describe-types';
import { platformBreaks } from '../platform-breaks';
import { ROOT, released } from '../released';
import { typeBreaks } from '../type-breaks';

const surface = describeSurface();
const breaks = [
  ...typeBreaks(released('shared.d.ts'), describeTypes(ROOT)),
  ...platformBreaks(released('platform.txt').split('\n'), surface),
];
if (breaks.length > 0) {
  console.error(['Not recorded, as remotes rely on the release:', ...breaks].join('\n  '));
  process.exit(1);
}
writeFileSync(RECORD, surface.join('\n'));
