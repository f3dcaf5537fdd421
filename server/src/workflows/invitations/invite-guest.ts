import { messages, type Invitation } from '@gangway/shared/contract';
import type { Language } from '@gangway/shared/domain';
import type { GuestCaller } from '../../records/accounts/caller';
import { allowAttempt, type Throttle } from '../../records/accounts/throttle';
import { updatePlace } from '../../records/passengers/save-place';
import { requireLedBooking } from '../../records/trips/find-bookings';
import type { Database } from '../../foundation/database/database';
import { violates } from '../../foundation/database/errors';
import { Refusal, invalidField } from '../../foundation/http/refusal';
import { UNIQUE_EMAIL_PER_BOOKING, type PassengerRow } from '../../records/passengers/tables';
import type { Context } from '../context';
import { invitationMail } from './invitation-mail';
import { lockPlace, placeHasChanged } from './lock-place';
import { offerPlace } from './offer-place';
import { cancelPaymentsOf } from './vacate-place';

const PER_LEAD: Throttle = { name: 'invite', max: 40, minutes: 60 };
const PER_ADDRESS: Throttle = { name: 'invite-address', max: 5, minutes: 60 };

async function throttle(context: Context, { userId }: GuestCaller, email: string) {
  // By lead as well, or the limit would tell one lead whom another has invited.
  const isAllowed =
    (await allowAttempt(context, PER_ADDRESS, `${userId} ${email}`)) &&
    (await allowAttempt(context, PER_LEAD, String(userId)));
  if (!isAllowed) throw new Refusal(429, 'TOO_MANY_INVITATIONS', messages.tooManyInvitations);
}

/** Offers the place and mails the invitation. Gives the place as it was, for `cancelPaymentsOf`. */
export async function inviteToPlace(
  context: Context,
  tx: Database,
  leadEmail: string,
  invitation: Invitation,
  language?: Language,
): Promise<PassengerRow> {
  const { bookingId, passengerId, email } = invitation;
  try {
    const place = await lockPlace(tx, invitation);
    if (!invitation.resendOnly) await offerPlace(context, tx, leadEmail, place, invitation);
    else if (place.acceptedAt || place.invitedEmail !== email) throw placeHasChanged();
    if (language) await updatePlace(tx, place.id, { language });
    await context.mail.add(tx, [invitationMail({ bookingId, passengerId, email })]);
    return place;
  } catch (error) {
    if (violates(error, UNIQUE_EMAIL_PER_BOOKING)) throw invalidField('email', messages.emailTaken);
    throw error;
  }
}

/** Invites in the lead's language. The same address again is a resend; another replaces the first. */
export async function inviteGuest(
  context: Context,
  lead: GuestCaller,
  invitation: Invitation,
  language: Language,
): Promise<void> {
  await requireLedBooking(context.db, lead, invitation.bookingId);
  await throttle(context, lead, invitation.email);
  const vacated = await context.db.transaction((tx) =>
    inviteToPlace(context, tx, lead.email, invitation, language),
  );
  await cancelPaymentsOf(context, vacated);
}
