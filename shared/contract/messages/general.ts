import { phrases, t } from '../../domain';

/** With `accountMessages`, all that the shell needs. It names these two, to leave the rest off the first screen. */
export const generalMessages = /* @__PURE__ */ phrases({
  noBookings: 'Sorry, you have no available bookings to manage. Please try again or contact us',
  invalidBooking:
    'Sorry, we did not find any information regarding your booking in our system. Please try again or contact us',
  unexpectedError: 'Sorry, something went wrong. Please try again or contact system administrator',
  invalidFormFields: 'Some fields are missing or incorrect. Please check the form.',
  notAuthenticated: 'Please, log in.',
  insufficientPermission: 'Sorry, you have no permission to access this resource.',
  acceptAllTerms: 'Please accept ALL terms & conditions to continue.',
  networkFailure: 'Please check if your network is working. Otherwise, contact system admin.',
  unexpectedErrorContact: (address: string): string =>
    t('Sorry, something went wrong. Please try again or contact us at {address}', { address }),
  networkFailureContact: (address: string): string =>
    t('Please check if your network is working. Otherwise, contact us at {address}', { address }),
  noLongerOnBooking: 'You are no longer on this booking',
  notFound: 'Sorry, we could not find that.',
  tooManyRequests: (limit: number): string =>
    t('Your network is over the limit of {limit} requests a minute. Please try again shortly.', {
      limit,
    }),
  required: 'This field is required',
  invalidEmail: 'This email is not valid',
  tooShort: (length: number): string =>
    t('This field should have at least {length} characters', { length }),
  tooLong: (length: number): string =>
    t('This field should have at most {length} characters', { length }),
  earlierPaymentChecking: 'We are checking your earlier payment. Please wait for its result.',
  bookingBeingUpdated: 'We are bringing your booking up to date. You can pay as soon as it is.',
  checkingPayment: 'We are checking your payment',
  previewExpired:
    'This preview link has expired or does not fit this page, so you are seeing the live site.',
  tooManyMessages: 'You have sent us several messages just now. Please try again in an hour.',
  writeYourMessage: 'Please write your message',
  messageSent: 'Message successfully sent',
  emailSent: 'Email successfully sent.',
  officeOnlyMail: 'Only the office can send that email.',
  tooManyEmails:
    'We have already sent you this several times. Please check your inbox and spam folder, or try again in an hour.',
} as const);

/** Why no money may be asked for at this moment. */
export function describePaymentBlock(block: 'checking' | 'stale'): string {
  return block === 'checking'
    ? generalMessages.earlierPaymentChecking
    : generalMessages.bookingBeingUpdated;
}
