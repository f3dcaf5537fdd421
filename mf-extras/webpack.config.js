import { remoteConfig } from '@gangway/shared/build';

export default remoteConfig('extras', { './Extras': './src/extras-page.tsx' }, [
  {
    path: '/booking/:reference/services',
    module: './Extras',
    title: 'Optional Extras',
    menu: { label: 'Optional Extras', icon: 'ticket', order: 50, status: 'extras' },
  },
]);
