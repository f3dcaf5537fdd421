import type { GuestCaller } from '../auth/caller';
import type { Throttle } from '../auth/throttle';
import { hasId, requireBooking } from '../bookings/find-bookings';
import { requireBoughtExtra } from '../extras/require-bought-extra';
import type { Portal } from '../portal';
import { sendOnRequest } from './send-on-request';

const TICKET_THROTTLE: Throttle = { name: 'ticket', max: 10, minutes: 60 };

export async function sendTicket(
  portal: Portal,
  guest: GuestCaller,
  { bookingId, serviceId }: { bookingId: number; serviceId: number },
): Promise<void> {
  const booking = await requireBooking(portal.db, guest, hasId(bookingId));
  const extra = await requireBoughtExtra(portal, booking, serviceId);

  const letter = { kind: 'extra-ticket', userId: guest.userId, bookingId, extra } as const;
  await sendOnRequest(portal, TICKET_THROTTLE, letter);
}
