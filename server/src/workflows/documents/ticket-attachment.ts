import { inLanguage, type Booking, type Extra, type Language } from '@gangway/shared/domain';
import { eq } from 'drizzle-orm';
import { hasId } from '../../records/bookings/filters';
import { findBookings } from '../../records/trips/find-bookings';
import { offeredExtras } from '../../records/extras/offered-extras';
import { fileName } from '../../foundation/http/send-file';
import { ticketName } from './ticket-pdf';
import { extraOrders } from '../../records/extras/tables';
import type { Context } from '../context';
import type { MailContent } from '../mail/layout';
import { findReader } from '../mail/reader';
import { translateExtra } from '../../records/catalogue/translate';
import { findTranslator } from '../../records/catalogue/translator';

type Attachment = NonNullable<MailContent['attachments']>[number];

export async function ticketAttachment(
  { documents, now }: Context,
  language: Language,
  booking: Booking,
  extra: Extra,
): Promise<Attachment> {
  return {
    filename: inLanguage(language, () => fileName(ticketName(booking, extra), 'pdf')),
    content: await inLanguage(language, () => documents.draw('ticket', booking, extra, now())),
  };
}

/** Null once the order no longer has its seats, or the reader has left the booking. */
export async function ticketOfOrder(
  context: Context,
  language: Language,
  userId: number,
  orderId: number,
): Promise<Attachment | null> {
  const { db, now } = context;
  const [order] = await db.select().from(extraOrders).where(eq(extraOrders.id, orderId));
  if (order?.status !== 'paid') return null;
  const reader = { ...(await findReader(db, userId)), readsIn: language };
  const [booking] = await findBookings(db, reader, hasId(order.bookingId));
  if (!booking) return null;
  const offered = await offeredExtras(db, booking, now());
  const extra = offered.find(({ dateId }) => dateId === order.extraDateId);
  if (!extra) return null;
  const translator = await findTranslator(db, booking.brand.id, language);
  return ticketAttachment(context, language, booking, translateExtra(extra, translator));
}
