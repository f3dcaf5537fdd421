import type { Booking, Extra } from '@gangway/shared/domain';
import { eq } from 'drizzle-orm';
import { findBookings, hasId } from '../../bookings/find-bookings';
import { offeredExtras } from '../../bookings/offered-extras';
import { fileName } from '../../documents/send-file';
import { ticketName } from '../../documents/ticket';
import { extraOrders } from '../../extras/tables';
import type { Portal } from '../../portal';
import type { MailContent } from '../layout';
import { findReader } from './reader';

type Attachment = NonNullable<MailContent['attachments']>[number];

export async function ticketAttachment(
  { documents, now }: Portal,
  booking: Booking,
  extra: Extra,
): Promise<Attachment> {
  return {
    filename: fileName(ticketName(booking, extra), 'pdf'),
    content: await documents.draw('ticket', booking, extra, now()),
  };
}

/** Null once the order no longer has its seats, or the reader has left the booking. */
export async function ticketOfOrder(
  portal: Portal,
  userId: number,
  orderId: number,
): Promise<Attachment | null> {
  const { db, now } = portal;
  const [order] = await db.select().from(extraOrders).where(eq(extraOrders.id, orderId));
  if (order?.status !== 'paid') return null;
  const [booking] = await findBookings(db, await findReader(db, userId), hasId(order.bookingId));
  if (!booking) return null;
  const offered = await offeredExtras(db, booking, now());
  const extra = offered.find(({ dateId }) => dateId === order.extraDateId);
  return extra ? ticketAttachment(portal, booking, extra) : null;
}
