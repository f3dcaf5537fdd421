import { messages, type Invitation } from '@gangway/shared/contract';
import type { GuestCaller } from '../auth/caller';
import { allowAttempt, type Throttle } from '../auth/throttle';
import { requireLedBooking } from '../bookings/find-bookings';
import type { Database } from '../db/database';
import { violates } from '../db/errors';
import { Refusal, invalidField } from '../http/refusal';
import { UNIQUE_EMAIL_PER_BOOKING, type PassengerRow } from '../passengers/tables';
import type { Portal } from '../portal';
import { lockPlace, placeHasChanged } from './lock-place';
import { offerPlace } from './offer-place';
import { cancelPaymentsOf } from './vacate-place';

const PER_LEAD: Throttle = { name: 'invite', max: 40, minutes: 60 };
const PER_ADDRESS: Throttle = { name: 'invite-address', max: 5, minutes: 60 };

async function throttle(portal: Portal, { userId }: GuestCaller, email: string) {
  // By lead as well, or the limit would tell one lead whom another has invited.
  const isAllowed =
    (await allowAttempt(portal, PER_ADDRESS, `${userId} ${email}`)) &&
    (await allowAttempt(portal, PER_LEAD, String(userId)));
  if (!isAllowed) throw new Refusal(429, 'TOO_MANY_INVITATIONS', messages.tooManyInvitations);
}

/** Offers the place and mails the invitation. Gives the place as it was, for `cancelPaymentsOf`. */
export async function inviteToPlace(
  portal: Portal,
  tx: Database,
  leadEmail: string,
  invitation: Invitation,
): Promise<PassengerRow> {
  const { bookingId, passengerId, email } = invitation;
  try {
    const place = await lockPlace(tx, invitation);
    if (!invitation.resendOnly) await offerPlace(portal, tx, leadEmail, place, invitation);
    else if (place.acceptedAt || place.invitedEmail !== email) throw placeHasChanged();
    await portal.mail.add(tx, [{ kind: 'invitation', bookingId, passengerId, email }]);
    return place;
  } catch (error) {
    if (violates(error, UNIQUE_EMAIL_PER_BOOKING)) throw invalidField('email', messages.emailTaken);
    throw error;
  }
}

/** Invites to a place. The same address again is a resend; another one replaces the first. */
export async function inviteGuest(
  portal: Portal,
  lead: GuestCaller,
  invitation: Invitation,
): Promise<void> {
  await requireLedBooking(portal.db, lead, invitation.bookingId);
  await throttle(portal, lead, invitation.email);
  const vacated = await portal.db.transaction((tx) =>
    inviteToPlace(portal, tx, lead.email, invitation),
  );
  await cancelPaymentsOf(portal, vacated);
}
