import type { GuestCaller } from '../accounts/caller';
import type { Throttle } from '../../records/accounts/throttle';
import { hasId, requireBooking } from '../../records/trips/find-bookings';
import { requireBoughtExtra } from '../../records/extras/require-bought-extra';
import type { Context } from '../context';
import { sendOnRequest } from '../mail/send-on-request';

const TICKET_THROTTLE: Throttle = { name: 'ticket', max: 10, minutes: 60 };

export async function sendTicket(
  context: Context,
  guest: GuestCaller,
  { bookingId, serviceId }: { bookingId: number; serviceId: number },
): Promise<void> {
  const booking = await requireBooking(context.db, guest, hasId(bookingId));
  const extra = await requireBoughtExtra(context, booking, serviceId);

  const letter = { kind: 'extra-ticket', userId: guest.userId, bookingId, extra } as const;
  await sendOnRequest(context, TICKET_THROTTLE, letter);
}
