import { remoteConfig } from '@gangway/shared/build';

export default remoteConfig('__name__', { './Page': './src/page.tsx' }, [
  {
    path: '/booking/:reference/__name__',
    module: './Page',
    title: '__Title__',
    // The icon is any name from lucide.dev. The portal's own entries have the orders 10 to 50.
    menu: { label: '__Title__', icon: 'anchor', order: 60 },
  },
]);
