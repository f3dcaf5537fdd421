import { paths } from '@gangway/shared/contract';
import { fullName, t } from '@gangway/shared/domain';
import type { Context } from '../context';
import { defineMail } from '../mail/define-mail';
import { writtenIn, type MailContent } from '../mail/layout';
import { findAsReader } from '../mail/find-as-reader';
import { HELLO, defineTemplate, fill } from '../../foundation/mail/template';
import { TRIP_PLACEHOLDERS, tripFacts, tripValues } from '../mail/trip-facts';
import { createWayIn, wayInButton } from '../mail/way-in';

const BOOKING_CONFIRMATION = defineTemplate({
  slug: 'booking-confirmation',
  placeholders: TRIP_PLACEHOLDERS,
  subject: 'Your booking {{reference}} with {{brandName}}',
  paragraphs: [
    HELLO,
    'Welcome aboard! Your booking is ready online, where you can see your trip and add the details of everyone who sails with you.',
  ],
});

async function write(
  context: Context,
  { userId, bookingId }: { userId: number; bookingId: number },
): Promise<MailContent> {
  const { reader, language, trip } = await findAsReader(context.db, userId, bookingId);
  const path = paths.booking(trip.reference, reader.passwordHash ? 'summary' : 'landing');
  const wayIn = await createWayIn(context, reader, path, bookingId);

  return writtenIn(language, () => ({
    to: reader.email,
    brand: trip.brand,
    ...fill(BOOKING_CONFIRMATION, tripValues(trip, reader)),
    facts: [[t('Booking name'), fullName(trip)], ...tripFacts(trip)],
    ...wayInButton(wayIn, t('Open your booking')),
  }));
}

export const bookingConfirmationMail = defineMail({
  kind: 'booking-confirmation',
  priority: 'bulk',
  templates: [BOOKING_CONFIRMATION],
  write,
});
