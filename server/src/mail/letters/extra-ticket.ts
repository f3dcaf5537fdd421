import { paths } from '@gangway/shared/contract';
import { fullName, type Extra } from '@gangway/shared/domain';
import { hasId, requireBooking } from '../../bookings/find-bookings';
import { pdfFileName } from '../../documents/send-pdf';
import { whenOf, writeTicket } from '../../documents/ticket';
import type { Portal } from '../../portal';
import type { MailContent, Wording } from '../layout';
import { findReader, greeting } from './reader';

type TicketFacts = Record<
  'firstName' | 'reference' | 'extra' | 'date' | 'time' | 'guests' | 'url',
  string
>;

function wording(facts: TicketFacts): Wording {
  return {
    subject: `Your ticket for ${facts.extra}`,
    paragraphs: [
      greeting(facts.firstName),
      'Your ticket is attached. Please show it on the day, printed or on your phone.',
    ],
    facts: [
      ['Extra', facts.extra],
      ['Date', facts.date],
      ['Local time', facts.time],
      ['Guests', facts.guests],
      ['Booking reference', facts.reference],
    ],
    action: { label: 'See your extras', url: facts.url },
    smallPrint: 'If you change a name, ask for the ticket again.',
  };
}

export async function extraTicket(
  { db, fonts, now, settings }: Portal,
  { userId, bookingId, extra }: { userId: number; bookingId: number; extra: Extra },
): Promise<MailContent> {
  const reader = await findReader(db, userId);
  const trip = await requireBooking(db, reader, hasId(bookingId));
  const facts: TicketFacts = {
    firstName: reader.firstName,
    reference: trip.reference,
    extra: extra.name,
    ...whenOf(trip, extra),
    guests: extra.purchases.map(fullName).join(', '),
    url: settings.publicUrl + paths.booking(trip.reference, 'services'),
  };
  const ticket = {
    filename: pdfFileName(`ticket-${trip.reference}-${extra.name}`),
    content: await writeTicket(fonts, trip, extra, now()),
  };
  return { to: reader.email, brand: trip.brand, attachments: [ticket], ...wording(facts) };
}
