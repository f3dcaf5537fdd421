import type { Throttle } from '../../records/accounts/throttle';

/**
 * Cards that one user sends to Stripe without paying, so that an account is of no use for trying
 * out stolen ones. A payment takes back only its own count: one good card must not clear the rest.
 */
export const CARD_THROTTLE: Throttle = { name: 'card', max: 20, minutes: 60 };
