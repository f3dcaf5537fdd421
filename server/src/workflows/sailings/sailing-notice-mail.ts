import { paths } from '@gangway/shared/contract';
import { eq } from 'drizzle-orm';
import { theRow } from '../../foundation/database/the-row';
import { defineTemplate, fill, HELLO } from '../../foundation/mail/template';
import { hasId } from '../../records/bookings/filters';
import { notices } from '../../records/departures/tables';
import { requireBooking } from '../../records/trips/find-bookings';
import type { Context } from '../context';
import { defineMail } from '../mail/define-mail';
import type { Fact, MailContent } from '../mail/layout';
import { findReader } from '../mail/reader';
import { TRIP_PLACEHOLDERS, tripFacts, tripValues } from '../mail/trip-facts';
import { wayIn } from '../mail/way-in';

const SAILING_NOTICE = defineTemplate({
  slug: 'sailing-notice',
  placeholders: [...TRIP_PLACEHOLDERS, 'subject', 'text'],
  subject: '{{subject}}',
  paragraphs: [HELLO, '{{text}}'],
});

async function write(
  context: Context,
  { userId, bookingId, noticeId }: { userId: number; bookingId: number; noticeId: number },
): Promise<MailContent | null> {
  const { db } = context;
  const reader = await findReader(db, userId);
  const trip = await requireBooking(db, reader, hasId(bookingId));
  const { subject, text, departureIds } = theRow(
    await db.select().from(notices).where(eq(notices.id, noticeId)),
  );
  // The booking may have moved to another sailing while the mail waited.
  if (!departureIds.includes(trip.departure.id)) return null;
  const start: Fact[] =
    trip.route.startLocation && !trip.isOnHold ? [['From', trip.route.startLocation]] : [];
  return {
    to: reader.email,
    brand: trip.brand,
    ...fill(SAILING_NOTICE, { ...tripValues(trip, reader), subject, text }),
    facts: [...tripFacts(trip), ...start],
    ...(await wayIn(context, reader, {
      label: 'Open your booking',
      path: paths.booking(trip.reference, 'summary'),
      bookingId,
    })),
  };
}

export const sailingNoticeMail = defineMail({
  kind: 'sailing-notice',
  templates: [SAILING_NOTICE],
  write,
});
