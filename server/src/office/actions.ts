/** Each action that the log stores, as the office reads it. */
export const ACTIONS = {
  'create-booking': 'Created the booking',
  'change-price': 'Changed the price',
  'change-due-dates': 'Changed the due dates',
  'change-departure': 'Changed the departure',
  'change-places': 'Changed the number of passengers',
  hold: 'Put the booking on hold',
  'end-hold': 'Took the booking off hold',
  'start-mail': 'Switched scheduled mail on',
  'stop-mail': 'Switched scheduled mail off',
  'resend-link': "Sent the lead's link again",
  'correct-lead-email': "Corrected the lead's email",
  'cancel-booking': 'Cancelled the booking',
  'correct-passenger': 'Corrected a passenger',
  'rename-seats': 'Corrected the names on an extra',
  'view-as': 'Viewed as guest',
  'download-confirmation': 'Downloaded a passenger confirmation',

  payment: 'Recorded a payment',
  voucher: 'Applied a voucher',
  reversal: 'Reversed a ledger line',
  refund: 'Refunded a payment',
  'refund-failed': 'Reported a failed refund',
  dispute: 'Reported a dispute',

  'send-mail': 'Sent an email',
  'send-week-mail': "Sent an email to a week's departures",
  'save-template': "Changed an email's wording",
  'delete-template': "Removed a change to an email's wording",

  'import-bookings': 'Imported bookings',
  'import-change': 'Changed the booking by import',
  'import-catalogue': 'Imported the catalogue',
  'change-brand': "Changed a brand's settings",
  'export-list': 'Downloaded a list',
  'erase-passports': 'Erased passports and next of kin',
  'create-admin': "Made an admin's set-password link",
  release: 'Changed what is released',
  'create-token': 'Created an API token',
  'revoke-token': 'Revoked an API token',
};

export type Action = keyof typeof ACTIONS;
