import { messages } from '@gangway/shared/contract';
import type { GuestCaller } from '../auth/caller';
import type { Throttle } from '../auth/throttle';
import { hasId, requireBooking } from '../bookings/find-bookings';
import { offeredExtras } from '../bookings/offered-extras';
import { notFound } from '../http/refusal';
import type { Portal } from '../portal';
import { sendOnRequest } from './send-on-request';

const TICKET_THROTTLE: Throttle = { name: 'ticket', max: 10, minutes: 60 };

export async function sendTicket(
  portal: Portal,
  guest: GuestCaller,
  { bookingId, serviceId }: { bookingId: number; serviceId: number },
): Promise<void> {
  const { db, now } = portal;
  const booking = await requireBooking(db, guest, hasId(bookingId));
  const extra = (await offeredExtras(db, booking, now())).find(({ id }) => id === serviceId);
  if (!extra?.purchases.length) throw notFound(messages.noTicket);

  const letter = { kind: 'extra-ticket', userId: guest.userId, bookingId, extra } as const;
  await sendOnRequest(portal, TICKET_THROTTLE, letter);
}
