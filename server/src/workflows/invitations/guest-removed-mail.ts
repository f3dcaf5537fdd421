import { fullName, t, type Language } from '@gangway/shared/domain';
import { hasId } from '../../records/bookings/filters';
import { findBookings } from '../../records/trips/find-bookings';
import type { Context } from '../context';
import { defineMail } from '../mail/define-mail';
import { writtenIn, type MailContent } from '../mail/layout';
import { findLanguage } from '../mail/reader-language';
import { HELLO, defineTemplate, fill } from '../../foundation/mail/template';
import { findAsLead } from '../mail/find-as-lead';
import { findReader } from '../mail/reader';
import { TRIP_PLACEHOLDERS, tripFacts, tripValues } from '../mail/trip-facts';

const GUEST_REMOVED = defineTemplate({
  slug: 'guest-removed',
  placeholders: [...TRIP_PLACEHOLDERS, 'leadName'],
  subject: 'You are no longer on booking {{reference}}',
  paragraphs: [
    HELLO,
    'You have been taken off the booking that {{leadName}} leads with {{brandName}}. You can no longer open it, and the passenger details that you entered for it have been deleted.',
    'Anything that you have paid stays on the booking. If you did not expect this, please speak to {{leadName}}, or reply to this email.',
  ],
});

/** Null for someone who has been invited back since. */
async function write(
  { db }: Context,
  {
    userId,
    bookingId,
    invitedIn,
  }: { userId: number; bookingId: number; invitedIn?: Language | null },
): Promise<MailContent | null> {
  const reader = await findReader(db, userId);
  if ((await findBookings(db, reader, hasId(bookingId))).length > 0) return null;

  const language = await findLanguage(db, { userId, bookingId, invitedIn });
  const trip = await findAsLead(db, bookingId, language);
  const firstName = reader.firstName || reader.lastName;
  return writtenIn(language, () => ({
    to: reader.email,
    brand: trip.brand,
    ...fill(GUEST_REMOVED, { ...tripValues(trip, reader), firstName, leadName: fullName(trip) }),
    facts: tripFacts(trip),
    smallPrint: t('Your account, and any other booking that you are on, stay as they are.'),
  }));
}

export const guestRemovedMail = defineMail({
  kind: 'guest-removed',
  templates: [GUEST_REMOVED],
  write,
});
