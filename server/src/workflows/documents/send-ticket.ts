import type { GuestCaller } from '../../records/accounts/caller';
import { hasId } from '../../records/bookings/filters';
import type { Throttle } from '../../records/accounts/throttle';
import { requireBooking } from '../../records/trips/find-bookings';
import { requireBoughtExtra } from '../../records/extras/require-bought-extra';
import type { Context } from '../context';
import { sendOnRequest } from '../mail/send-on-request';
import { extraTicketMail } from './extra-ticket-mail';

const TICKET_THROTTLE: Throttle = { name: 'ticket', max: 10, minutes: 60 };

export async function sendTicket(
  context: Context,
  guest: GuestCaller,
  { bookingId, serviceId }: { bookingId: number; serviceId: number },
): Promise<void> {
  const booking = await requireBooking(context.db, guest, hasId(bookingId));
  const extra = await requireBoughtExtra(context, booking, serviceId);

  const owed = extraTicketMail({ userId: guest.userId, bookingId, extra });
  await sendOnRequest(context, TICKET_THROTTLE, owed);
}
