import { paymentQrCodeCall } from './bank-transfer/calls';
import { urlOf } from './call';

export type BookingPage = 'landing' | 'summary' | 'details' | 'payment' | 'services' | 'terms';

/** The site's addresses, for links in pages and in mail. */
export const paths = {
  signIn: '/auth/login',
  forgottenPassword: '/auth/forgotten-password',
  resetPassword: '/auth/reset-password',
  setPassword: '/auth/set-password',
  confirmEmail: '/auth/confirm-email',
  signInLink: '/auth/sign-in-link',
  acceptTerms: '/accept-terms',
  firstBooking: '/booking',
  office: '/office',
  officeBooking: (reference: string): string => `/office/bookings/${encodeURIComponent(reference)}`,
  viewAs: (token: string): string => `/vp/${token}`,
  bankTransfer: (reference: string): string => `/bank-transfer/${encodeURIComponent(reference)}`,
  payLink: (code: string): string => `/pay/${code}`,
  paymentQrCode: (bankOptionId: number): string =>
    urlOf(paymentQrCodeCall, { params: { id: bankOptionId } }),
  booking: (reference: string, page: BookingPage): string =>
    `/booking/${encodeURIComponent(reference)}/${page}`,
  passenger: (reference: string, passengerId: number): string =>
    `${paths.booking(reference, 'details')}/${passengerId}/edit`,
} as const;
