import { paths } from '@gangway/shared/contract';
import { fullName, inLanguage, t, type Extra } from '@gangway/shared/domain';
import { defineMail } from '../mail/define-mail';
import { whenOf } from './ticket-pdf';
import type { Context } from '../context';
import { writtenIn, type MailContent } from '../mail/layout';
import { HELLO, defineTemplate, fill } from '../../foundation/mail/template';
import { findAsReader } from '../mail/find-as-reader';
import { ticketAttachment } from './ticket-attachment';
import { translateExtra } from '../../records/catalogue/translate';
import { findTranslator } from '../../records/catalogue/translator';

const EXTRA_TICKET = defineTemplate({
  slug: 'extra-services-confirmation',
  placeholders: ['firstName', 'reference', 'extra', 'date', 'time', 'guests'],
  subject: 'Your ticket for {{extra}}',
  paragraphs: [
    HELLO,
    'Your ticket is attached. Please show it on the day, printed or on your phone.',
  ],
});

async function write(
  context: Context,
  { userId, bookingId, extra: bought }: { userId: number; bookingId: number; extra: Extra },
): Promise<MailContent> {
  const { db, settings } = context;
  const { reader, language, trip } = await findAsReader(db, userId, bookingId);
  const { reference } = trip;
  const extra = translateExtra(bought, await findTranslator(db, trip.brand.id, language));
  const ticket = await ticketAttachment(context, language, trip, extra);
  const { date, time } = inLanguage(language, () => whenOf(trip, extra));
  const guests = extra.purchases.map(fullName).join(', ');

  return writtenIn(language, () => ({
    to: reader.email,
    brand: trip.brand,
    ...fill(EXTRA_TICKET, {
      firstName: reader.firstName,
      reference,
      extra: extra.name,
      date,
      time,
      guests,
    }),
    facts: [
      [t('Extra'), extra.name],
      [t('Date'), date],
      [t('Local time'), time],
      [t('Guests'), guests],
      [t('Booking reference'), reference],
    ],
    action: {
      label: t('See your extras'),
      url: settings.publicUrl + paths.booking(reference, 'services'),
    },
    smallPrint: t('If you change a name, ask for the ticket again.'),
    attachments: [ticket],
  }));
}

export const extraTicketMail = defineMail({
  kind: 'extra-ticket',
  templates: [EXTRA_TICKET],
  write,
});
