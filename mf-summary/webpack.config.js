import { remoteConfig } from '@gangway/shared/build';

export default remoteConfig(
  'summary',
  { './Summary': './src/summary-page.tsx', './Landing': './src/landing-page.tsx' },
  [
    {
      path: '/booking/:reference/summary',
      module: './Summary',
      title: 'Booking Summary',
      menu: { label: 'Booking Summary', icon: 'sailboat', order: 10 },
    },
    { path: '/booking/:reference/landing', module: './Landing', title: 'Your trip' },
  ],
);
