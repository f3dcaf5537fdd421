import { remoteConfig } from '@gangway/shared/build';

export default remoteConfig('dialogs', {
  './Questions': './src/opening/questions-dialog.tsx',
  './Survey': './src/opening/survey-dialog.tsx',
  './Invite': './src/invite-dialog.tsx',
  './Profile': './src/profile/profile-dialog.tsx',
  './Contact': './src/contact-dialog.tsx',
});
