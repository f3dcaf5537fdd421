import { t, tn, type Language } from '@gangway/shared/domain';
import { HELLO, defineTemplate, fill } from '../../foundation/mail/template';
import { findUserByEmail } from '../../records/accounts/users';
import { hasId } from '../../records/bookings/filters';
import type { Context } from '../context';
import { defineMail } from '../mail/define-mail';
import { writtenIn, type MailContent } from '../mail/layout';
import { findLanguage } from '../mail/reader-language';
import { requireCrew, takesLink } from './crew';
import { TERMS_LINK_DAYS, termsLinkFor } from './terms-links';
import { findTranslator } from '../../records/catalogue/translator';

const TERMS_LINK = defineTemplate({
  slug: 'terms-link',
  placeholders: ['firstName', 'route'],
  subject: 'Please accept the terms for {{route}}',
  paragraphs: [
    HELLO,
    'Everyone who sails with {{brandName}} accepts its terms for themselves. It takes a minute, and you need no account.',
  ],
});

/** `userId` is the lead who asked for it, and `askedIn` the language of their page. */
type About = {
  bookingId: number;
  passengerId: number;
  tenure: number;
  userId: number;
  askedIn?: Language;
};

async function write(
  context: Context,
  { bookingId, passengerId, tenure, askedIn }: About,
): Promise<MailContent | null> {
  const crew = await requireCrew(context.db, hasId(bookingId));
  const place = crew.places.find(({ id }) => id === passengerId);
  if (!place?.email || place.tenure !== tenure || !takesLink(crew, place)) return null;
  const to = place.email;
  const user = await findUserByEmail(context.db, to);
  const language = await findLanguage(context.db, {
    userId: user?.id ?? null,
    bookingId,
    invitedIn: place.language,
    askedIn,
  });
  const { say } = await findTranslator(context.db, crew.brand.id, language);
  return writtenIn(language, () => ({
    to,
    brand: crew.brand,
    ...fill(TERMS_LINK, {
      firstName: place.firstName ?? place.lastName ?? '',
      route: say(crew.routeName),
    }),
    action: { label: t('Read and accept'), url: termsLinkFor(context, place, true) },
    smallPrint: tn(
      TERMS_LINK_DAYS,
      'The link works for {count} day.',
      'The link works for {count} days.',
    ),
  }));
}

export const termsLinkMail = defineMail({
  kind: 'terms-link',
  priority: 'awaited',
  templates: [TERMS_LINK],
  write,
});
