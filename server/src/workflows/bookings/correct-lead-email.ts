import { holdsPersonalDetails } from '@gangway/shared/domain';
import { eq } from 'drizzle-orm';
import { theRow } from '../../foundation/database/the-row';
import { invalidField, Refusal } from '../../foundation/http/refusal';
import { findOrAddUser } from '../../records/accounts/users';
import { recordActivity } from '../../records/activity/record-activity';
import { waitForOtherImports } from '../../records/bookings/import-lock';
import { adminsOnly } from '../../records/passengers/hide-passport';
import { requireLead } from '../../records/passengers/require-lead';
import { updatePlace } from '../../records/passengers/save-place';
import { passengers } from '../../records/passengers/tables';
import { releaseAddress } from '../accounts/release-address';
import type { Context } from '../context';
import { bookingConfirmationMail } from '../imports/booking-confirmation-mail';
import { lockLiveBooking, type BookingCall } from './booking-call';
import { checkNotStaff } from './check-not-staff';

const LEAD_HAS_SIGNED_IN =
  'The lead has opened this booking, so only they can change their address, in their profile.';

/**
 * Gives the lead's place to the account at another address. The first account is not renamed,
 * since a mistyped address may be another guest's own.
 */
export function correctLeadEmail(
  { db, mail, now }: Context,
  { reference, actor, isByClerk }: BookingCall,
  email: string,
): Promise<void> {
  return db.transaction(async (tx) => {
    // An import may be about to give a new booking to the account that is deleted here.
    await waitForOtherImports(tx);
    const { id: bookingId, firstName, lastName } = await lockLiveBooking(tx, reference);
    const isAboard = eq(passengers.bookingId, bookingId);
    const places = await tx
      .select()
      .from(passengers)
      .where(isAboard)
      .orderBy(passengers.id)
      .for('update');
    const place = theRow(places.filter(({ isLead }) => isLead));
    const before = await requireLead(tx, bookingId);
    if (before.email === email) return;
    if (place.acceptedAt) throw new Refusal(409, 'LEAD_HAS_SIGNED_IN', LEAD_HAS_SIGNED_IN);

    // The lead sees every place that has not been accepted.
    if (isByClerk && places.some((each) => !each.acceptedAt && holdsPersonalDetails(each))) {
      throw adminsOnly(
        'A clerk cannot give a booking that holds passengers’ details to another address.',
      );
    }
    await checkNotStaff(tx, email);
    const { id: userId } = await findOrAddUser(tx, { email, firstName, lastName });
    const isTaken = places.some(
      (other) =>
        !other.isLead &&
        (other.userId === userId || [other.email, other.invitedEmail].includes(email)),
    );
    if (isTaken)
      throw invalidField('email', `${email} belongs to another passenger of this booking`);

    await updatePlace(tx, place.id, {
      userId,
      email: place.email === before.email ? email : place.email,
    });
    await releaseAddress(tx, before.email);
    await mail.add(tx, [bookingConfirmationMail({ userId, bookingId })]);
    const detail = `${before.email} → ${email}`;
    await recordActivity(tx, { at: now(), actor, action: 'correct-lead-email', bookingId, detail });
  });
}
