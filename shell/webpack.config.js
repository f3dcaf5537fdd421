import { shellConfig } from '@gangway/shared/build';
import { readFileSync } from 'node:fs';

const slots = JSON.parse(readFileSync('src/remotes/slots.json', 'utf8'));

export default shellConfig(Object.values(slots).map((slot) => ({ ...slot, paths: [] })));
