import { phrases, t } from '../../domain';

export const passengerMessages = /* @__PURE__ */ phrases({
  passengerUpdated: 'Passenger details successfully updated',
  passengerKept:
    'We could not save just now. Your changes are kept on this device and will be sent as soon as the connection is back.',
  passengerNotKept:
    'We could not save just now, and this device has no room to keep your changes. Please leave this page open until it says Saved.',
  saveOvertaken: 'A later save of this passenger has already arrived, so this one was dropped.',
  placeHandedOver: 'This place is no longer yours to edit, so your last changes were not saved.',
  detailsErased: (day: string): string =>
    t('Passport and next-of-kin details were erased on {day}, after the trip.', { day }),
  staysErased: (day: string): string =>
    t(
      'Passport and next-of-kin details were erased on {day}, and cannot be entered again for this trip.',
      { day },
    ),
  invalidErasureDays: (most: number): string =>
    t('Enter a whole number of days, from 0 to {most}.', { most }),
  passportExpiresSoon:
    'This passport expires less than six months after the trip ends. Some countries will not accept it, so please check whether it needs renewing.',
  passengerEmailsInvalid: 'All the email addresses should be valid! Please check the form.',
  emailsDiffer: 'The email and confirmation should be the same',
  kinEmailsDiffer: 'The next of kin email and confirmation should be the same',
  emailTaken:
    'Another guest on this booking has this email. Each guest needs a unique one, or none if they are a child or are reached through the lead.',
  invalidBirthDate: 'Please enter a valid date of birth: day, month and year',
  invalidDate: 'Please enter a valid date: day, month and year',
  invalidPhone: 'This phone number is not valid',
  invalidCountry: 'This is not a two-letter ISO country code',
} as const);
