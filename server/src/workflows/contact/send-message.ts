import { messages } from '@gangway/shared/contract';
import { fullName } from '@gangway/shared/domain';
import type { GuestCaller } from '../../records/accounts/caller';
import { hasId } from '../../records/bookings/filters';
import { addMessage } from '../../records/messages/save-message';
import { allowAttempt, type Throttle } from '../../records/accounts/throttle';
import { requireBooking } from '../../records/trips/find-bookings';
import { Refusal } from '../../foundation/http/refusal';
import type { Context } from '../context';
import { contactMessageMail } from './contact-message-mail';

const CONTACT_THROTTLE: Throttle = { name: 'contact', max: 10, minutes: 60 };

export async function sendMessage(
  context: Context,
  guest: GuestCaller,
  { bookingId, message }: { bookingId: number; message: string },
): Promise<void> {
  const { userId, email } = guest;
  const booking = await requireBooking(context.db, guest, hasId(bookingId));
  if (!(await allowAttempt(context, CONTACT_THROTTLE, String(userId)))) {
    throw new Refusal(429, 'TOO_MANY_MESSAGES', messages.tooManyMessages);
  }
  const place = booking.passengers.find(({ isViewer }) => isViewer);
  const senderName = (place && fullName(place)) || email;

  await context.db.transaction(async (tx) => {
    const row = { bookingId, userId, senderName, message, sentAt: context.now() };
    const id = await addMessage(tx, row);
    await context.mail.add(tx, [contactMessageMail({ messageId: id })]);
  });
}
