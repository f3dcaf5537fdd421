import { paths } from '@gangway/shared/contract';
import { fullName } from '@gangway/shared/domain';
import { hasId, requireBooking } from '../../bookings/find-bookings';
import type { Portal } from '../../portal';
import type { MailContent } from '../layout';
import { HELLO, defineTemplate, fill } from '../template';
import { findReader } from './reader';
import { TRIP_PLACEHOLDERS, tripFacts, tripValues } from './trip-facts';
import { wayIn } from './way-in';

export const BOOKING_CONFIRMATION = defineTemplate({
  slug: 'booking-confirmation',
  placeholders: TRIP_PLACEHOLDERS,
  subject: 'Your booking {{reference}} with {{brandName}}',
  paragraphs: [
    HELLO,
    'Welcome aboard! Your booking is ready online, where you can see your trip and add the details of everyone who sails with you.',
  ],
});

export async function bookingConfirmation(
  portal: Portal,
  { userId, bookingId }: { userId: number; bookingId: number },
): Promise<MailContent> {
  const reader = await findReader(portal.db, userId);
  const trip = await requireBooking(portal.db, reader, hasId(bookingId));
  const path = paths.booking(trip.reference, reader.passwordHash ? 'summary' : 'landing');

  return {
    to: reader.email,
    brand: trip.brand,
    ...fill(BOOKING_CONFIRMATION, tripValues(trip, reader)),
    facts: [['Booking name', fullName(trip)], ...tripFacts(trip)],
    ...(await wayIn(portal, reader, { label: 'Open your booking', path, bookingId })),
  };
}
