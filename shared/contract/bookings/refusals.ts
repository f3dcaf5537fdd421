/** The error code for a booking that the guest was on, until their place was taken back. */
export const NO_LONGER_ON_BOOKING = 'NO_LONGER_ON_BOOKING';
