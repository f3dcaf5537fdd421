import { recordActivity } from '../office/record-activity';
import { requireLead } from '../notifications/require-lead';
import type { Portal } from '../portal';
import { lockLiveBooking, type DeskCall } from './desk-call';

/** The booking's confirmation again, with a fresh set-password link if the lead has no password. */
export function resendLink(
  { db, mail, now }: Portal,
  { reference, actor }: DeskCall,
): Promise<void> {
  return db.transaction(async (tx) => {
    const { id: bookingId } = await lockLiveBooking(tx, reference);
    const { userId, email } = await requireLead(tx, bookingId);
    await mail.add(tx, [{ kind: 'booking-confirmation', userId, bookingId }]);
    const detail = `To ${email}`;
    await recordActivity(tx, { at: now(), actor, action: 'resend-link', bookingId, detail });
  });
}
