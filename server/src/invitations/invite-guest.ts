import { messages, type Invitation } from '@gangway/shared/contract';
import type { GuestCaller } from '../auth/caller';
import { allowAttempt, type Throttle } from '../auth/throttle';
import { requireLedBooking } from '../bookings/find-bookings';
import { violates } from '../db/errors';
import { Refusal, invalidField } from '../http/refusal';
import { UNIQUE_EMAIL_PER_BOOKING } from '../passengers/tables';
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

/** Invites to a place. The same address again is a resend; another one replaces the first. */
export async function inviteGuest(
  portal: Portal,
  lead: GuestCaller,
  invitation: Invitation,
): Promise<void> {
  const { bookingId, passengerId, email } = invitation;
  await requireLedBooking(portal.db, lead, bookingId);
  await throttle(portal, lead, email);
  try {
    const vacated = await portal.db.transaction(async (tx) => {
      const place = await lockPlace(tx, invitation);
      if (!invitation.resendOnly) await offerPlace(portal, tx, lead, place, invitation);
      else if (place.acceptedAt || place.invitedEmail !== email) throw placeHasChanged();
      await portal.mail.add(tx, [{ kind: 'invitation', bookingId, passengerId, email }]);
      return place;
    });
    await cancelPaymentsOf(portal, vacated);
  } catch (error) {
    if (violates(error, UNIQUE_EMAIL_PER_BOOKING)) throw invalidField('email', messages.emailTaken);
    throw error;
  }
}
