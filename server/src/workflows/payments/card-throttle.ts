import type { Database } from '../../foundation/database/connection';
import { allowAttempt, forgiveAttempt, type Throttle } from '../../records/accounts/throttle';
import type { Attempt } from '../../records/payments/tables';
import type { Context } from '../context';

/**
 * Cards that one user sends to Stripe without paying, so that an account is of no use for trying
 * out stolen ones. A payment takes back only its own count: one good card must not clear the rest.
 */
const CARD_THROTTLE: Throttle = { name: 'card', max: 20, minutes: 60 };

// Anyone may hold a link. These leave the guests' own cards alone, so a stranger cannot lock them out.
const LINK_THROTTLE: Throttle = { name: 'link-card', max: 5, minutes: 60 };
const BOOKING_THROTTLE: Throttle = { name: 'booking-link-card', max: 15, minutes: 60 };

function throttlesOf({ userId, payLinkId, bookingId }: Attempt): [Throttle, string][] {
  return payLinkId
    ? [
        [LINK_THROTTLE, String(payLinkId)],
        [BOOKING_THROTTLE, String(bookingId)],
      ]
    : [[CARD_THROTTLE, String(userId)]];
}

export async function allowCard(context: Context, attempt: Attempt): Promise<boolean> {
  for (const [throttle, subject] of throttlesOf(attempt)) {
    if (!(await allowAttempt(context, throttle, subject))) return false;
  }
  return true;
}

export async function forgiveCard(tx: Database, attempt: Attempt): Promise<void> {
  for (const [throttle, subject] of throttlesOf(attempt))
    await forgiveAttempt(tx, throttle, subject);
}
