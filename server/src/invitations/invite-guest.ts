import { messages, type Invitation } from '@gangway/shared/contract';
import { and, eq, ne } from 'drizzle-orm';
import type { GuestCaller } from '../auth/caller';
import { users } from '../auth/tables';
import { allowAttempt, type Throttle } from '../auth/throttle';
import { isUnclaimed } from '../auth/unclaimed-account';
import { requireLedBooking } from '../bookings/find-bookings';
import type { Database } from '../db/database';
import { violates } from '../db/errors';
import { theRow } from '../db/the-row';
import { Refusal, invalidField } from '../http/refusal';
import { UNIQUE_EMAIL_PER_BOOKING, passengers, type PassengerRow } from '../passengers/tables';
import type { Portal } from '../portal';
import { lockPlace } from './lock-place';
import { vacatePlace } from './vacate-place';

const PER_LEAD: Throttle = { name: 'invite', max: 40, minutes: 60 };
const PER_ADDRESS: Throttle = { name: 'invite-address', max: 5, minutes: 60 };

async function throttle(portal: Portal, { userId }: GuestCaller, email: string) {
  // By lead as well, or the limit would tell one lead whom another has invited.
  const isAllowed =
    (await allowAttempt(portal, PER_ADDRESS, `${userId} ${email}`)) &&
    (await allowAttempt(portal, PER_LEAD, String(userId)));
  if (!isAllowed) throw new Refusal(429, 'TOO_MANY_INVITATIONS', messages.tooManyInvitations);
}

/**
 * The account that gets the place, made if need be. Null for staff and for someone who is aboard
 * under another address: their mail explains, since telling the lead would reveal the account.
 */
async function accountFor(
  tx: Database,
  { email, firstName, lastName }: Invitation,
  otherPlaces: PassengerRow[],
): Promise<number | null> {
  await tx.update(users).set({ firstName, lastName }).where(isUnclaimed(email));
  await tx.insert(users).values({ email, firstName, lastName }).onConflictDoNothing();
  const { id, role } = theRow(await tx.select().from(users).where(eq(users.email, email)));
  return role === 'guest' && otherPlaces.every(({ userId }) => userId !== id) ? id : null;
}

async function offerPlace(tx: Database, lead: GuestCaller, invitation: Invitation) {
  const { bookingId, passengerId, email, firstName, lastName } = invitation;
  const place = await lockPlace(tx, invitation);
  const otherPlaces = await tx
    .select()
    .from(passengers)
    .where(and(eq(passengers.bookingId, bookingId), ne(passengers.id, passengerId)));
  if (email === lead.email || otherPlaces.some(({ invitedEmail }) => invitedEmail === email)) {
    throw invalidField('email', messages.emailTaken);
  }

  const isResent = !place.acceptedAt && place.invitedEmail === email;
  // The guest may have changed their login since, so a resend does not look the address up again.
  const userId = (isResent && place.userId) || (await accountFor(tx, invitation, otherPlaces));
  if (!isResent || place.userId !== userId) await vacatePlace(tx, place);
  const contactEmail = (isResent && place.email) || email;
  await tx
    .update(passengers)
    .set({ userId, invitedEmail: email, email: contactEmail, firstName, lastName })
    .where(eq(passengers.id, passengerId));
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
    await portal.db.transaction(async (tx) => {
      await offerPlace(tx, lead, invitation);
      await portal.mail.add(tx, [{ kind: 'invitation', bookingId, passengerId, email }]);
    });
  } catch (error) {
    if (violates(error, UNIQUE_EMAIL_PER_BOOKING)) throw invalidField('email', messages.emailTaken);
    throw error;
  }
}
