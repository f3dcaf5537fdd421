import { remoteConfig } from '@gangway/shared/build';

export default remoteConfig('office', { './Office': './src/office.tsx' });
