import { remoteConfig } from '@gangway/shared/build';

export default remoteConfig('extras', { './Extras': './src/extras-page.tsx' });
