import { fullName, t } from '@gangway/shared/domain';
import { eq } from 'drizzle-orm';
import { findUserByEmail } from '../../records/accounts/users';
import { passengers } from '../../records/passengers/tables';
import { defineMail } from '../mail/define-mail';
import {
  createInvitationLink,
  type InvitationLink,
  type OpenInvitation,
} from './create-invitation-link';
import type { Context } from '../context';
import { writtenIn, type MailContent } from '../mail/layout';
import { HELLO, defineTemplate, fill } from '../../foundation/mail/template';
import { findAsLead } from '../mail/find-as-lead';
import { findLanguage } from '../mail/reader-language';
import { TRIP_PLACEHOLDERS, tripFacts, tripValues } from '../mail/trip-facts';
import { wayInButton } from '../mail/way-in';

const placeholders = [...TRIP_PLACEHOLDERS, 'leadName'] as const;

const INVITATION = defineTemplate({
  slug: 'passenger-booking-link-pop',
  placeholders,
  subject: '{{leadName}} has invited you to {{route}}',
  paragraphs: [
    HELLO,
    '{{leadName}} has a place for you on a trip with {{brandName}}. Open the booking to see the trip, add your own details and pay your share.',
  ],
});

const INVITATION_REMINDER = defineTemplate({
  slug: 'passenger-booking-link',
  placeholders,
  subject: 'Your place on {{route}} is waiting',
  paragraphs: [
    HELLO,
    '{{leadName}} has invited you on a trip with {{brandName}}, and we still need to hear from you. Open the booking to see the trip and add your own details.',
  ],
});

const INVITATION_BLOCKED = defineTemplate({
  slug: 'invitation-needs-another-address',
  placeholders,
  subject: '{{leadName}} has invited you to {{route}}',
  paragraphs: [
    HELLO,
    '{{leadName}} has a place for you on a trip with {{brandName}}, but this address cannot take it: it signs in to a staff account, or already has a place on this booking.',
    'Please give {{leadName}} another address, so that they can correct the invitation. They can also fill in your details for you.',
  ],
});

interface SentInvitation extends OpenInvitation {
  /** Set when the office, and not the lead, sends it again. */
  isReminder?: boolean;
}

function wayAboard(link: InvitationLink): Pick<MailContent, 'action' | 'smallPrint'> {
  const ifStranger = t('If this was not meant for you, please ignore it.');
  if (link.way === 'none') return { smallPrint: ifStranger };
  const wayIn = { url: link.url, needsPassword: link.way === 'set-password' };
  const { action, smallPrint } = wayInButton(wayIn, t('Add your details'));
  return { action, smallPrint: `${smallPrint} ${ifStranger}` };
}

/** By address, since one that cannot take the place is not tied to it. */
async function languageOfInvited(
  { db }: Context,
  { bookingId, passengerId, email }: OpenInvitation,
) {
  const user = await findUserByEmail(db, email);
  const place = await db.query.passengers.findFirst({ where: eq(passengers.id, passengerId) });
  return findLanguage(db, { userId: user?.id ?? null, bookingId, invitedIn: place?.language });
}

async function write(context: Context, about: SentInvitation): Promise<MailContent | null> {
  const language = await languageOfInvited(context, about);
  const trip = await findAsLead(context.db, about.bookingId, language);
  const link = await createInvitationLink(context, about, trip.reference);
  if (!link) return null;

  const place = trip.passengers.find(({ id }) => id === about.passengerId);
  const firstName = place?.firstName ?? place?.lastName ?? '';
  const template = about.isReminder ? INVITATION_REMINDER : INVITATION;
  return writtenIn(language, () => ({
    to: about.email,
    brand: trip.brand,
    ...fill(link.way === 'none' ? INVITATION_BLOCKED : template, {
      ...tripValues(trip, { firstName }),
      firstName,
      leadName: fullName(trip),
    }),
    facts: tripFacts(trip),
    ...wayAboard(link),
  }));
}

export const invitationMail = defineMail({
  kind: 'invitation',
  templates: [INVITATION, INVITATION_REMINDER, INVITATION_BLOCKED],
  write,
});
