import { messages } from '@gangway/shared/contract';
import { fullName } from '@gangway/shared/domain';
import type { GuestCaller } from '../accounts/caller';
import { allowAttempt, type Throttle } from '../../records/accounts/throttle';
import { hasId, requireBooking } from '../../records/trips/find-bookings';
import { theRow } from '../../foundation/database/the-row';
import { Refusal } from '../../foundation/http/refusal';
import type { Context } from '../context';
import { contactMessages } from '../../records/messages/tables';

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
    const { id } = theRow(await tx.insert(contactMessages).values(row).returning());
    await context.mail.add(tx, [{ kind: 'contact-message', messageId: id }]);
  });
}
