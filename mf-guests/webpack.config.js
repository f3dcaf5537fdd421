import { remoteConfig } from '@gangway/shared/build';

export default remoteConfig(
  'guests',
  {
    './GuestList': './src/guest-list.tsx',
    './PassengerForm': './src/passenger-page.tsx',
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
  ],
);
