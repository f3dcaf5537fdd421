import { HELLO, defineTemplate, fill } from '../../foundation/mail/template';
import { hasId } from '../../records/bookings/filters';
import type { Context } from '../context';
import { defineMail } from '../mail/define-mail';
import type { MailContent } from '../mail/layout';
import { requireCrew, takesLink } from './crew';
import { TERMS_LINK_DAYS, termsLinkFor } from './terms-links';

const TERMS_LINK = defineTemplate({
  slug: 'terms-link',
  placeholders: ['firstName', 'route'],
  subject: 'Please accept the terms for {{route}}',
  paragraphs: [
    HELLO,
    'Everyone who sails with {{brandName}} accepts its terms for themselves. It takes a minute, and you need no account.',
  ],
});

/** `userId` is the lead who asked for it. */
type About = { bookingId: number; passengerId: number; tenure: number; userId: number };

async function write(
  context: Context,
  { bookingId, passengerId, tenure }: About,
): Promise<MailContent | null> {
  const crew = await requireCrew(context.db, hasId(bookingId));
  const place = crew.places.find(({ id }) => id === passengerId);
  if (!place?.email || place.tenure !== tenure || !takesLink(crew, place)) return null;
  return {
    to: place.email,
    brand: crew.brand,
    ...fill(TERMS_LINK, {
      firstName: place.firstName ?? place.lastName ?? '',
      route: crew.routeName,
    }),
    action: { label: 'Read and accept', url: termsLinkFor(context, place, true) },
    smallPrint: `The link works for ${TERMS_LINK_DAYS} days.`,
  };
}

export const termsLinkMail = defineMail({
  kind: 'terms-link',
  priority: 'awaited',
  templates: [TERMS_LINK],
  write,
});
