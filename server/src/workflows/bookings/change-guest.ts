import type { GuestRemoval, OfficeInvitation } from '@gangway/shared/contract';
import { fullName, holdsPersonalDetails } from '@gangway/shared/domain';
import { and, eq } from 'drizzle-orm';
import type { Database } from '../../foundation/database/database';
import { theRow } from '../../foundation/database/the-row';
import { users } from '../../records/accounts/tables';
import { recordActivity } from '../../records/activity/record-activity';
import { adminsOnly } from '../../records/passengers/hide-passport';
import { passengers } from '../../records/passengers/tables';
import type { Context } from '../context';
import { clearPlace } from '../invitations/clear-place';
import { inviteToPlace } from '../invitations/invite-guest';
import { lockPlace } from '../invitations/lock-place';
import { cancelPaymentsOf, vacatePlace } from '../invitations/vacate-place';
import { requirePlace } from '../ledger/receive-payment';
import { lockLiveBooking, type BookingCall } from './booking-call';

/** Empties a place, whether or not its guest has signed in, so that it can be filled or dropped. */
export async function removeGuest(
  context: Context,
  { reference, actor }: BookingCall,
  passengerId: number,
  removal: GuestRemoval,
): Promise<void> {
  const vacated = await context.db.transaction(async (tx) => {
    const { id: bookingId } = await lockLiveBooking(tx, reference);
    const place = await lockPlace(tx, { ...removal, bookingId, passengerId });
    await vacatePlace(context, tx, place);
    await clearPlace(tx, place);
    const detail = fullName(place) || 'A place with no name';
    await recordActivity(tx, {
      at: context.now(),
      actor,
      action: 'remove-guest',
      bookingId,
      detail,
    });
    return place;
  });
  await cancelPaymentsOf(context, vacated);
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
  context: Context,
  { reference, actor, isByClerk }: BookingCall,
  passengerId: number,
  guest: OfficeInvitation,
): Promise<void> {
  const vacated = await context.db.transaction(async (tx) => {
    const { id: bookingId } = await lockLiveBooking(tx, reference);
    const invitation = { ...guest, bookingId, passengerId, singleName: !guest.firstName };
    const place = await inviteToPlace(context, tx, await leadEmailOf(tx, bookingId), invitation);
    const offered = await requirePlace(tx, bookingId, passengerId);
    if (isByClerk && offered.invitedEmail !== place.invitedEmail && holdsPersonalDetails(offered)) {
      throw adminsOnly(
        'A clerk cannot give a place to another address with its details still in it.',
      );
    }
    const [former, name] = [fullName(place), fullName(guest)];
    const detail = former && former !== name ? `${name}, in place of ${former}` : name;
    await recordActivity(tx, {
      at: context.now(),
      actor,
      action: 'invite-guest',
      bookingId,
      detail,
    });
    return place;
  });
  await cancelPaymentsOf(context, vacated);
}
