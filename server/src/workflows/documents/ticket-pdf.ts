import {
  formatDate,
  fullName,
  ticketNumber,
  todayIn,
  t,
  type Booking,
  type Extra,
} from '@gangway/shared/domain';
import type { Fonts } from '../../foundation/pdf/fonts';
import { Sheet, type Column } from '../../foundation/pdf/sheet';
import { TO_BE_CONFIRMED } from './trip-sheet';

const seatColumns = (): Column[] => [
  { heading: t('Guest'), share: 0.78 },
  { heading: t('Ticket number'), share: 0.22, alignsRight: true },
];

/** An extra's day and hour as the clocks on the trip show them, wherever it is read. */
export function whenOf(booking: Booking, extra: Extra): { date: string; time: string } {
  if (booking.isOnHold) return { date: t(TO_BE_CONFIRMED), time: t(TO_BE_CONFIRMED) };
  return { date: formatDate(extra.date, 'long'), time: extra.time ?? t('All day') };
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

  const sheet = new Sheet(fonts, { brand, title: t('Ticket'), subject: reference, issuedAt: now });
  sheet.headline(extra.name, `${route.country} · ${route.name}`);
  sheet.facts([
    [t('Date'), date],
    [t('Local time'), time],
    [t('Seats paid for'), String(extra.purchases.length)],
    [t('Booking name'), fullName(booking)],
    [t('Booking reference'), reference],
    [t('Issued'), formatDate(todayIn(brand.timeZone, now))],
  ]);
  sheet.heading(t('Guests'));
  sheet.table(
    seatColumns(),
    extra.purchases.map((seat) => [fullName(seat), ticketNumber(seat)]),
  );
  sheet.heading(t('On the day'));
  if (extra.description) sheet.paragraph(extra.description);
  sheet.paragraph(t('Please show this ticket, printed or on your phone.'));
  return sheet.finish();
}

export function ticketName(booking: Booking, extra: Extra): string {
  return `ticket-${booking.reference}-${extra.name}`;
}
