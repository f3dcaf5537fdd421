/** Wider than this, a booking opens on its summary; otherwise on the landing menu. */
export const DESKTOP_BREAKPOINT_PX = 851;

export const DEFAULT_PAY_PERIOD_WEEKS = 6;
export const DEPOSIT_GRACE_DAYS = 7;
export const DEFAULT_EXTRAS_CLOSE_DAYS = 10;

/** How long an order holds its seats, and a submitted card its part of the balance. */
export const HOLD_MINUTES = 15;

export const MAX_PLACES = 500;
export const MAX_TRIP_DAYS = 366;
export const MAX_TEXT_LENGTH = 500;
export const DEFAULT_MIN_PASSWORD_LENGTH = 6;
export const EARLIEST_BIRTH_YEAR = 1901;
export const PASSPORT_VALIDITY_MONTHS = 6;
export const MAX_ERASE_AFTER_DAYS = 3650;
export const DEFAULT_PHONE_COUNTRY = 'GB';

export const VIEW_AS_LINK_SECONDS = 60;
export const VIEW_AS_SESSION_SECONDS = 180;

/** Sent with a card in place of its country, which the server reads from Stripe. */
export const UNKNOWN_CARD_LOCATION = 'XX';
