import { messages, type Invitation } from '@gangway/shared/contract';
import { keepsName, nameOn, phrase } from '@gangway/shared/domain';
import { and, eq, ne } from 'drizzle-orm';
import { users } from '../../records/accounts/tables';
import { findOrAddUser, renameUsers } from '../../records/accounts/users';
import { updatePlace } from '../../records/passengers/save-place';
import { isUnclaimed } from '../../records/passengers/unclaimed-account';
import type { Database } from '../../foundation/database/database';
import { theRow } from '../../foundation/database/the-row';
import { Refusal, invalidField } from '../../foundation/http/refusal';
import { followName } from '../passengers/follow-name';
import { ownerOfDetails } from '../../records/passengers/former-name';
import { passengers, type PassengerRow } from '../../records/passengers/tables';
import type { Context } from '../context';
import { clearPlace } from './clear-place';
import { vacatePlace } from './vacate-place';

const SAME_GUEST = phrase(
  'This address belongs to the guest who has the place, so nothing was changed.',
);

/**
 * The account that gets the place, made if need be. Null for staff and for someone who is aboard
 * under another address: their mail explains, since telling the lead would reveal the account.
 */
async function accountFor(
  tx: Database,
  { email, firstName, lastName }: Invitation,
  otherPlaces: PassengerRow[],
): Promise<number | null> {
  // First, since its lock makes this wait for whoever is deleting that account.
  await renameUsers(tx, isUnclaimed(email), { firstName, lastName });
  const { id, role } = await findOrAddUser(tx, { email, firstName, lastName });
  return role === 'guest' && otherPlaces.every(({ userId }) => userId !== id) ? id : null;
}

/** Replacing a guest with themselves would do nothing but delete their details. */
async function refuseSameGuest(tx: Database, place: PassengerRow, email: string) {
  if (!place.acceptedAt || place.userId === null) return;
  const login = theRow(await tx.select().from(users).where(eq(users.id, place.userId))).email;
  // The form's email says nothing of who signed in: the lead may have typed it.
  if (email !== login && email !== place.invitedEmail) return;
  throw new Refusal(409, 'SAME_GUEST', SAME_GUEST, [{ text: SAME_GUEST, field: 'email' }]);
}

function isSamePerson(place: PassengerRow, invitation: Invitation): boolean {
  if (place.acceptedAt) return false;
  // Whoever reads that mailbox can open the place already, whatever name it has been given since.
  const isResent = place.invitedEmail === invitation.email && keepsName(nameOn(place), invitation);
  return invitation.samePerson ?? (isResent || keepsName(ownerOfDetails(place), invitation));
}

/** Gives a locked place to the person invited. Its details stay only if they are that person's. */
export async function offerPlace(
  context: Context,
  tx: Database,
  leadEmail: string,
  place: PassengerRow,
  invitation: Invitation,
): Promise<void> {
  const { email, firstName, lastName, singleName = place.singleName } = invitation;
  if (!firstName && !singleName) throw invalidField('fname', messages.required);
  const otherPlaces = await tx
    .select()
    .from(passengers)
    .where(and(eq(passengers.bookingId, place.bookingId), ne(passengers.id, place.id)));
  if (email === leadEmail || otherPlaces.some(({ invitedEmail }) => invitedEmail === email)) {
    throw invalidField('email', messages.emailTaken);
  }
  await refuseSameGuest(tx, place, email);

  const isSame = isSamePerson(place, invitation);
  const isResent = isSame && place.invitedEmail === email;
  if (!isResent) await vacatePlace(context, tx, place);
  const kept = isSame ? place : await clearPlace(tx, place);
  // The guest may have changed their login since, so a resend does not look the address up again.
  const userId = (isResent && place.userId) || (await accountFor(tx, invitation, otherPlaces));
  const offered = await updatePlace(tx, place.id, {
    userId,
    invitedEmail: email,
    email: (isResent && place.email) || email,
    contactViaLead: isResent && place.contactViaLead,
    firstName: firstName || null,
    middleNames: firstName ? kept.middleNames : null,
    lastName,
    singleName: !firstName,
    // A resend that does not say leaves it open whose the details are.
    formerName: isResent && !invitation.samePerson ? place.formerName : null,
  });
  await followName(tx, kept, offered);
}
