import {
  finishDate,
  formatDate,
  fullName,
  todayIn,
  phrase,
  t,
  type Booking,
  type PlainDate,
} from '@gangway/shared/domain';
import type { Fonts } from '../../foundation/pdf/fonts';
import { Sheet, type Fact } from '../../foundation/pdf/sheet';

export const TO_BE_CONFIRMED = phrase('To be confirmed');

/** Starts a document about a booking: whose it is, and where and when it sails. */
export function startTripSheet(fonts: Fonts, title: string, booking: Booking, now: Date): Sheet {
  const { brand, route, departure, reference } = booking;
  const when = (date: PlainDate, time: string | null) =>
    booking.isOnHold ? t(TO_BE_CONFIRMED) : [formatDate(date), time].filter(Boolean).join(', ');
  const facts: [string, string | null][] = [
    [t('Booking name'), fullName(booking)],
    [t('Booking reference'), reference],
    [t('Issued'), formatDate(todayIn(brand.timeZone, now))],
    [t('Start date'), when(departure.startDate, route.startTime)],
    [t('Finish date'), when(finishDate(departure), route.endTime)],
    [brand.fleetLabel, [booking.className, departure.boat].filter(Boolean).join(', ')],
    [t('Start location'), route.startLocation],
    [t('Finish location'), route.endLocation],
  ];

  const sheet = new Sheet(fonts, { brand, title, subject: reference, issuedAt: now });
  sheet.headline(route.name, route.country);
  sheet.facts(facts.filter((fact): fact is Fact => Boolean(fact[1])));
  return sheet;
}
