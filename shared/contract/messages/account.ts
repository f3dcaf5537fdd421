import { phrases, t } from '../../domain';

export const accountMessages = /* @__PURE__ */ phrases({
  enterCode: 'Please enter the code from your authenticator app, or a recovery code.',
  wrongCode: 'That code is wrong, or has been used. Please enter the next one.',
  wrongCredentials: 'That email and password do not match. Please try again.',
  tooManySignIns: (attempts: number, minutes: number): string =>
    t(
      'There have been {attempts} failed attempts. Please wait {minutes} minutes, or reset your password.',
      { attempts, minutes },
    ),
  resetLinkSent: 'If that address has an account, we have emailed it a link to reset the password.',
  linkExpired: 'This link has expired or has already been used.',
  confirmNewEmail: 'Please confirm new email correctly',
  confirmNewPassword: 'Please confirm new password correctly',
  wrongCurrentEmail: 'This is not the email that you sign in with',
  wrongCurrentPassword: 'This is not your current password',
  sameEmail: 'This is your email already',
  emailLinkSent: (address: string): string =>
    t('We have sent a link to {address}. Your email changes once you confirm it there.', {
      address,
    }),
  emailHasAccount:
    'This address already has an account of its own, so your email has not changed. To use that account, sign in with it or reset its password.',
  emailUpdated: 'Email successfully updated',
  passwordUpdated: 'Password successfully updated',
  viewAsStarted: 'Your session as a guest will last for 3 minutes',
  viewAsEnded: 'Your session as a guest has ended.',
} as const);
