import { paths } from '@gangway/shared/contract';
import { fullName, type Extra } from '@gangway/shared/domain';
import { hasId } from '../../records/bookings/filters';
import { requireBooking } from '../../records/trips/find-bookings';
import { defineMail } from '../mail/define-mail';
import { whenOf } from './ticket-pdf';
import type { Context } from '../context';
import type { MailContent } from '../mail/layout';
import { HELLO, defineTemplate, fill } from '../../foundation/mail/template';
import { findReader } from '../mail/reader';
import { ticketAttachment } from './ticket-attachment';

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
  { userId, bookingId, extra }: { userId: number; bookingId: number; extra: Extra },
): Promise<MailContent> {
  const { db, settings } = context;
  const reader = await findReader(db, userId);
  const trip = await requireBooking(db, reader, hasId(bookingId));
  const { reference } = trip;
  const { date, time } = whenOf(trip, extra);
  const guests = extra.purchases.map(fullName).join(', ');

  return {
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
      ['Extra', extra.name],
      ['Date', date],
      ['Local time', time],
      ['Guests', guests],
      ['Booking reference', reference],
    ],
    action: {
      label: 'See your extras',
      url: settings.publicUrl + paths.booking(reference, 'services'),
    },
    smallPrint: 'If you change a name, ask for the ticket again.',
    attachments: [await ticketAttachment(context, trip, extra)],
  };
}

export const extraTicketMail = defineMail({
  kind: 'extra-ticket',
  templates: [EXTRA_TICKET],
  write,
});
