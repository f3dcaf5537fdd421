import { remoteConfig } from '@gangway/shared/build';

export default remoteConfig('summary', { './Summary': './src/summary-page.tsx' });
