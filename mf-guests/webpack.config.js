import { remoteConfig } from '@gangway/shared/build';

export default remoteConfig(
  'guests',
  {
    './GuestList': './src/guest-list.tsx',
    './PassengerForm': './src/passenger-page.tsx',
    './Terms': './src/terms/terms-page.tsx',
    './TermsLink': './src/terms/link-page.tsx',
    './SendDrafts': './src/send-drafts.tsx',
  },
  [
    {
      path: '/booking/:reference/details',
      module: './GuestList',
      title: 'Guests Details',
      menu: { label: 'Guests Details', icon: 'users', order: 20, status: 'details' },
    },
    {
      path: '/booking/:reference/details/:passenger/edit',
      module: './PassengerForm',
      title: 'Passenger details',
    },
    { path: '/booking/:reference/terms', module: './Terms', title: 'Terms to accept' },
    { path: '/accept-terms', module: './TermsLink', title: 'Terms to accept' },
  ],
);
