import { remoteConfig } from '@gangway/shared/build';

export default remoteConfig('guests', {
  './GuestList': './src/guest-list.tsx',
  './PassengerForm': './src/passenger-page.tsx',
  './SendDrafts': './src/send-drafts.tsx',
});
