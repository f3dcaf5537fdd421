import type { GuestRemoval, OfficeInvitation } from '@gangway/shared/contract';
import { fullName } from '@gangway/shared/domain';
import { and, eq } from 'drizzle-orm';
import { users } from '../auth/tables';
import type { Database } from '../db/database';
import { theRow } from '../db/the-row';
import { clearPlace } from '../invitations/clear-place';
import { inviteToPlace } from '../invitations/invite-guest';
import { lockPlace } from '../invitations/lock-place';
import { cancelPaymentsOf, vacatePlace } from '../invitations/vacate-place';
import { recordActivity } from '../office/record-activity';
import { passengers } from '../passengers/tables';
import type { Portal } from '../portal';
import { lockLiveBooking, type DeskCall } from './desk-call';

/** Empties a place, whether or not its guest has signed in, so that it can be filled or dropped. */
export async function removeGuest(
  portal: Portal,
  { reference, actor }: DeskCall,
  passengerId: number,
  removal: GuestRemoval,
): Promise<void> {
  const vacated = await portal.db.transaction(async (tx) => {
    const { id: bookingId } = await lockLiveBooking(tx, reference);
    const place = await lockPlace(tx, { ...removal, bookingId, passengerId });
    await vacatePlace(portal, tx, place);
    await clearPlace(tx, place);
    const detail = fullName(place) || 'A place with no name';
    await recordActivity(tx, {
      at: portal.now(),
      actor,
      action: 'remove-guest',
      bookingId,
      detail,
    });
    return place;
  });
  await cancelPaymentsOf(portal, vacated);
}

async function leadEmailOf(tx: Database, bookingId: number): Promise<string> {
  const leads = await tx
    .select({ email: users.email })
    .from(passengers)
    .innerJoin(users, eq(users.id, passengers.userId))
    .where(and(eq(passengers.bookingId, bookingId), eq(passengers.isLead, true)));
  return theRow(leads).email;
}

/** Invites someone on the lead's behalf and by the lead's rules, in place of whoever has the place. */
export async function replaceGuest(
  portal: Portal,
  { reference, actor }: DeskCall,
  passengerId: number,
  guest: OfficeInvitation,
): Promise<void> {
  const vacated = await portal.db.transaction(async (tx) => {
    const { id: bookingId } = await lockLiveBooking(tx, reference);
    const invitation = { ...guest, bookingId, passengerId, singleName: !guest.firstName };
    const place = await inviteToPlace(portal, tx, await leadEmailOf(tx, bookingId), invitation);
    const [former, name] = [fullName(place), fullName(guest)];
    const detail = former && former !== name ? `${name}, in place of ${former}` : name;
    await recordActivity(tx, {
      at: portal.now(),
      actor,
      action: 'invite-guest',
      bookingId,
      detail,
    });
    return place;
  });
  await cancelPaymentsOf(portal, vacated);
}
