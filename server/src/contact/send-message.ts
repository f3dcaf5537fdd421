import { messages } from '@gangway/shared/contract';
import { fullName } from '@gangway/shared/domain';
import type { GuestCaller } from '../auth/caller';
import { allowAttempt, type Throttle } from '../auth/throttle';
import { hasId, requireBooking } from '../bookings/find-bookings';
import { theRow } from '../db/the-row';
import { Refusal } from '../http/refusal';
import type { Portal } from '../portal';
import { contactMessages } from './tables';

const CONTACT_THROTTLE: Throttle = { name: 'contact', max: 10, minutes: 60 };

export async function sendMessage(
  portal: Portal,
  guest: GuestCaller,
  { bookingId, message }: { bookingId: number; message: string },
): Promise<void> {
  const { userId, email } = guest;
  const booking = await requireBooking(portal.db, guest, hasId(bookingId));
  if (!(await allowAttempt(portal, CONTACT_THROTTLE, String(userId)))) {
    throw new Refusal(429, 'TOO_MANY_MESSAGES', messages.tooManyMessages);
  }
  const place = booking.passengers.find(({ isViewer }) => isViewer);
  const senderName = (place && fullName(place)) || email;

  await portal.db.transaction(async (tx) => {
    const row = { bookingId, userId, senderName, message, sentAt: portal.now() };
    const { id } = theRow(await tx.insert(contactMessages).values(row).returning());
    await portal.mail.add(tx, [{ kind: 'contact-message', messageId: id }]);
  });
}
