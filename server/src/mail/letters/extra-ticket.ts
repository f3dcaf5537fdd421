import { paths } from '@gangway/shared/contract';
import { fullName, type Extra } from '@gangway/shared/domain';
import { hasId, requireBooking } from '../../bookings/find-bookings';
import { fileName } from '../../documents/send-file';
import { whenOf, writeTicket } from '../../documents/ticket';
import type { Portal } from '../../portal';
import type { MailContent } from '../layout';
import { HELLO, defineTemplate, fill } from '../template';
import { findReader } from './reader';

export const EXTRA_TICKET = defineTemplate({
  slug: 'extra-services-confirmation',
  placeholders: ['firstName', 'reference', 'extra', 'date', 'time', 'guests'],
  subject: 'Your ticket for {{extra}}',
  paragraphs: [
    HELLO,
    'Your ticket is attached. Please show it on the day, printed or on your phone.',
  ],
});

export async function extraTicket(
  { db, fonts, now, settings }: Portal,
  { userId, bookingId, extra }: { userId: number; bookingId: number; extra: Extra },
): Promise<MailContent> {
  const reader = await findReader(db, userId);
  const trip = await requireBooking(db, reader, hasId(bookingId));
  const { reference } = trip;
  const { date, time } = whenOf(trip, extra);
  const guests = extra.purchases.map(fullName).join(', ');
  const ticket = {
    filename: fileName(`ticket-${trip.reference}-${extra.name}`, 'pdf'),
    content: await writeTicket(fonts, trip, extra, now()),
  };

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
    attachments: [ticket],
  };
}
