import { TZDate } from '@date-fns/tz';
import { paths } from '@gangway/shared/contract';
import {
  finishDate,
  fullName,
  plusDays,
  ticketNumber,
  tripTimeZone,
  phrase,
  t,
  type Booking,
  type Extra,
  type PlainDate,
} from '@gangway/shared/domain';
import { createEvents, type EventAttributes } from 'ics';
import { Refusal } from '../../foundation/http/refusal';

const HOUR_MS = 3_600_000;

type Span = Pick<EventAttributes, 'start'> & { end: EventAttributes['start'] };

const partsOf = (date: PlainDate) => date.split('-').map(Number) as [number, number, number];
const wholeDays = (first: PlainDate, last: PlainDate): Span => ({
  start: partsOf(first),
  end: partsOf(plusDays(last, 1)),
});

/** Times are written as instants, so every calendar shows them rightly in whatever zone it is. */
function instantOf(date: PlainDate, time: string, zone: string): number {
  const [[year, month, day], [hour = 0, minute = 0]] = [partsOf(date), time.split(':').map(Number)];
  return new TZDate(year, month - 1, day, hour, minute, zone).getTime();
}

function tripSpan({ route, departure }: Booking, zone: string): Span {
  const last = finishDate(departure);
  if (!route.startTime) return wholeDays(departure.startDate, last);
  const start = instantOf(departure.startDate, route.startTime, zone);
  return { start, end: Math.max(start + HOUR_MS, instantOf(last, route.endTime ?? '23:59', zone)) };
}

/** The catalogue does not say how long an extra lasts, so it gets an hour. */
function extraSpan({ date, time }: Extra, zone: string): Span {
  if (!time) return wholeDays(date, date);
  const start = instantOf(date, time, zone);
  return { start, end: start + HOUR_MS };
}

/** Its ids stay the same, so importing it again moves the events and adds none. */
export function tripCalendar(booking: Booking, extras: Extra[], publicUrl: string): string {
  if (booking.isOnHold)
    throw new Refusal(400, 'BOOKING_ON_HOLD', phrase('This booking has no confirmed date yet.'));
  const { id, reference, route, brand, departure } = booking;
  const zone = tripTimeZone(booking);
  const event = (
    name: string,
    span: Span,
    title: string,
    lines: (string | null | undefined)[],
  ): EventAttributes => ({
    ...span,
    uid: `${name}@${new URL(publicUrl).hostname}`,
    title,
    description: [...lines.filter(Boolean), publicUrl + paths.booking(reference, 'summary')].join(
      '\n',
    ),
    status: booking.isCancelled ? 'CANCELLED' : 'CONFIRMED',
  });

  const about = [
    t('Booking {reference}', { reference }),
    departure.boat && t('Boat: {boat}', { boat: departure.boat }),
    route.meetingPoint,
    route.basePhone && t('Base: {phone}', { phone: route.basePhone }),
  ];
  const trip = event(
    `booking-${id}`,
    tripSpan(booking, zone),
    t('{route} with {brand}', { route: route.name, brand: brand.name }),
    about,
  );
  const outings = extras
    .filter(({ purchases }) => purchases.length > 0)
    .map((extra) =>
      event(
        `booking-${id}-extra-${extra.id}`,
        extraSpan(extra, zone),
        extra.name,
        extra.purchases.map((seat) =>
          t('{name}: ticket {number}', { name: fullName(seat), number: ticketNumber(seat) }),
        ),
      ),
    );
  const { error, value } = createEvents(
    [{ ...trip, location: route.startLocation ?? undefined }, ...outings],
    { productId: 'gangway' },
  );
  if (!value) throw new Error('The calendar could not be written.', { cause: error });
  return value;
}
