import { paths } from '@gangway/shared/contract';
import { PASSWORD_LINKS, createPasswordLink } from '../../auth/password-links';
import { hasId, requireBooking } from '../../bookings/find-bookings';
import type { Portal } from '../../portal';
import type { MailContent } from '../layout';
import { departs, findReader, greeting } from './reader';

export async function bookingConfirmation(
  portal: Portal,
  { userId, bookingId }: { userId: number; bookingId: number },
): Promise<MailContent> {
  const reader = await findReader(portal.db, userId);
  const trip = await requireBooking(portal.db, reader, hasId(bookingId));
  const hasPassword = Boolean(reader.passwordHash);
  const url = hasPassword
    ? portal.settings.publicUrl + paths.booking(trip.reference, 'summary')
    : await createPasswordLink(portal, userId, 'set');

  return {
    to: reader.email,
    brand: trip.brand,
    subject: `Your booking ${trip.reference} with ${trip.brand.name}`,
    paragraphs: [
      greeting(trip.firstName),
      'Welcome aboard! Your booking is ready online, where you can see your trip and add the details of everyone who sails with you.',
    ],
    facts: [
      ['Booking reference', trip.reference],
      ['Booking name', `${trip.firstName} ${trip.lastName}`],
      ['Route', trip.route.name],
      ['Departs', departs(trip)],
    ],
    action: { label: hasPassword ? 'Open your booking' : 'Set your password', url },
    smallPrint: hasPassword
      ? 'Sign in with the password that you already have.'
      : `The link works once, for ${PASSWORD_LINKS.set.lifetime}. After that, use "Forgotten your password?" on the sign-in page.`,
  };
}
