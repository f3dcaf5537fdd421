import { fullName } from '@gangway/shared/domain';
import { PASSWORD_LINKS } from '../../records/accounts/password-links';
import { defineMail } from '../mail/define-mail';
import {
  createInvitationLink,
  type InvitationLink,
  type OpenInvitation,
} from './create-invitation-link';
import type { Context } from '../context';
import type { MailContent } from '../mail/layout';
import { HELLO, defineTemplate, fill } from '../../foundation/mail/template';
import { findAsLead } from '../mail/find-as-lead';
import { TRIP_PLACEHOLDERS, tripFacts, tripValues } from '../mail/trip-facts';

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
  const ifStranger = 'If this was not meant for you, please ignore it.';
  switch (link.way) {
    case 'set-password':
      return {
        action: { label: 'Set your password', url: link.url },
        smallPrint: `The link works once, for ${PASSWORD_LINKS.set.lifetime}. After that, use "Forgotten your password?" on the sign-in page. ${ifStranger}`,
      };
    case 'sign-in':
      return {
        action: { label: 'Add your details', url: link.url },
        smallPrint: `Sign in with the password that you already have. ${ifStranger}`,
      };
    case 'none':
      return { smallPrint: ifStranger };
  }
}

async function write(context: Context, about: SentInvitation): Promise<MailContent | null> {
  const trip = await findAsLead(context.db, about.bookingId);
  const link = await createInvitationLink(context, about, trip.reference);
  if (!link) return null;

  const place = trip.passengers.find(({ id }) => id === about.passengerId);
  const firstName = place?.firstName ?? place?.lastName ?? '';
  const values = { ...tripValues(trip, { firstName }), firstName, leadName: fullName(trip) };
  const template = about.isReminder ? INVITATION_REMINDER : INVITATION;
  return {
    to: about.email,
    brand: trip.brand,
    ...fill(link.way === 'none' ? INVITATION_BLOCKED : template, values),
    facts: tripFacts(trip),
    ...wayAboard(link),
  };
}

export const invitationMail = defineMail({
  kind: 'invitation',
  templates: [INVITATION, INVITATION_REMINDER, INVITATION_BLOCKED],
  write,
});
