import { paths } from '@gangway/shared/contract';
import { t, type Booking } from '@gangway/shared/domain';
import { eq } from 'drizzle-orm';
import { theRow } from '../../foundation/database/the-row';
import { defineTemplate, fill, HELLO } from '../../foundation/mail/template';
import { notices } from '../../records/departures/tables';
import type { Context } from '../context';
import { defineMail } from '../mail/define-mail';
import { writtenIn, type Fact, type MailContent } from '../mail/layout';
import { findAsReader } from '../mail/find-as-reader';
import { TRIP_PLACEHOLDERS, tripFacts, tripValues } from '../mail/trip-facts';
import { createWayIn, wayInButton } from '../mail/way-in';

const SAILING_NOTICE = defineTemplate({
  slug: 'sailing-notice',
  placeholders: [...TRIP_PLACEHOLDERS, 'subject', 'text'],
  subject: '{{subject}}',
  paragraphs: [HELLO, '{{text}}'],
});

function startOf({ route, isOnHold }: Booking): Fact[] {
  return route.startLocation && !isOnHold ? [[t('mail|From'), route.startLocation]] : [];
}

async function write(
  context: Context,
  { userId, bookingId, noticeId }: { userId: number; bookingId: number; noticeId: number },
): Promise<MailContent | null> {
  const { db } = context;
  const { reader, language, trip } = await findAsReader(db, userId, bookingId);
  const notice = theRow(await db.select().from(notices).where(eq(notices.id, noticeId)));
  const { subject, text } = notice.translations[language] ?? notice;
  // The booking may have moved to another sailing while the mail waited.
  if (!notice.departureIds.includes(trip.departure.id)) return null;
  const path = paths.booking(trip.reference, 'summary');
  const wayIn = await createWayIn(context, reader, path, bookingId);
  return writtenIn(language, () => ({
    to: reader.email,
    brand: trip.brand,
    ...fill(SAILING_NOTICE, { ...tripValues(trip, reader), subject, text }),
    facts: [...tripFacts(trip), ...startOf(trip)],
    ...wayInButton(wayIn, t('Open your booking')),
  }));
}

export const sailingNoticeMail = defineMail({
  kind: 'sailing-notice',
  templates: [SAILING_NOTICE],
  write,
});
