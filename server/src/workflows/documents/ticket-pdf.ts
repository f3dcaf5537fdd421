import {
  formatDate,
  fullName,
  ticketNumber,
  todayIn,
  type Booking,
  type Extra,
} from '@gangway/shared/domain';
import type { Fonts } from '../../foundation/pdf/fonts';
import { Sheet, type Column } from '../../foundation/pdf/sheet';
import { TO_BE_CONFIRMED } from './trip-sheet';

const SEAT_COLUMNS: Column[] = [
  { heading: 'Guest', share: 0.78 },
  { heading: 'Ticket number', share: 0.22, alignsRight: true },
];

/** An extra's day and hour as the clocks on the trip show them, wherever it is read. */
export function whenOf(booking: Booking, extra: Extra): { date: string; time: string } {
  if (booking.isOnHold) return { date: TO_BE_CONFIRMED, time: TO_BE_CONFIRMED };
  return { date: formatDate(extra.date, 'long'), time: extra.time ?? 'All day' };
}

/** One ticket for all the seats that a booking has on an extra. */
export function writeTicket(
  fonts: Fonts,
  booking: Booking,
  extra: Extra,
  now: Date,
): Promise<Buffer> {
  const { brand, route, reference } = booking;
  const { date, time } = whenOf(booking, extra);

  const sheet = new Sheet(fonts, { brand, title: 'Ticket', subject: reference, issuedAt: now });
  sheet.headline(extra.name, `${route.country} · ${route.name}`);
  sheet.facts([
    ['Date', date],
    ['Local time', time],
    ['Seats paid for', String(extra.purchases.length)],
    ['Booking name', fullName(booking)],
    ['Booking reference', reference],
    ['Issued', formatDate(todayIn(brand.timeZone, now))],
  ]);
  sheet.heading('Guests');
  sheet.table(
    SEAT_COLUMNS,
    extra.purchases.map((seat) => [fullName(seat), ticketNumber(seat)]),
  );
  sheet.heading('On the day');
  if (extra.description) sheet.paragraph(extra.description);
  sheet.paragraph('Please show this ticket, printed or on your phone.');
  return sheet.finish();
}

export function ticketName(booking: Booking, extra: Extra): string {
  return `ticket-${booking.reference}-${extra.name}`;
}
