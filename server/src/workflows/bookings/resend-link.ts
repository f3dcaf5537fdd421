import { recordActivity } from '../../records/activity/record-activity';
import { requireLead } from '../../records/passengers/require-lead';
import type { Context } from '../context';
import { bookingConfirmationMail } from '../imports/booking-confirmation-mail';
import { lockLiveBooking, type BookingCall } from './booking-call';

/** The booking's confirmation again, with a fresh set-password link if the lead has no password. */
export function resendLink(
  { db, mail, now }: Context,
  { reference, actor }: BookingCall,
): Promise<void> {
  return db.transaction(async (tx) => {
    const { id: bookingId } = await lockLiveBooking(tx, reference);
    const { userId, email } = await requireLead(tx, bookingId);
    await mail.add(tx, [bookingConfirmationMail({ userId, bookingId })]);
    const detail = `To ${email}`;
    await recordActivity(tx, { at: now(), actor, action: 'resend-link', bookingId, detail });
  });
}
