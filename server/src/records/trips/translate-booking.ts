import type { NoticeWords } from '@gangway/shared/contract';
import type { Booking, Language } from '@gangway/shared/domain';
import { sql } from 'drizzle-orm';
import type { Database } from '../../foundation/database/database';
import { hasId } from '../bookings/filters';
import { bookings } from '../bookings/tables';
import { translateBrand, translateOrder, translateRoute } from '../catalogue/translate';
import {
  findTranslator,
  translatorOf,
  type Dictionary,
  type Translator,
} from '../catalogue/translator';

/** A part of a booking's own statement, so that another language takes no more of them. */
export const brandDictionary = sql<Partial<Dictionary> | null>`(
  select json_build_object('plain', plain, 'html', html)
  from translations join routes using (brand_id) join departures on departures.route_id = routes.id
  where departures.id = ${bookings.departureId}
    and translations.language = ${sql.placeholder('language')})`;

/** By the ids of those that are pinned. */
type NoticeTranslations = Record<number, NoticeWords | null> | null;

export const noticeTranslations = sql<NoticeTranslations>`(
  select json_object_agg(notices.id, notices.translations -> ${sql.placeholder('language')}::text)
  from notices where notices.id = any(array(
    select (pinned ->> 'id')::int from departures, jsonb_array_elements(departures.notices) pinned
    where departures.id = ${bookings.departureId})))`;

export function translateBooking(
  booking: Booking,
  translator: Translator,
  notices: NoticeTranslations,
): Booking {
  const { departure } = booking;
  return {
    ...booking,
    brand: translateBrand(booking.brand, translator),
    route: translateRoute(booking.route, translator),
    departure: {
      ...departure,
      notices: departure.notices?.map((notice) => ({ ...notice, ...notices?.[notice.id] })),
    },
    cardPayments: booking.cardPayments?.map((payment) => translateOrder(payment, translator)),
    passengers: booking.passengers.map((passenger) => ({
      ...passenger,
      unacceptedTerms: passenger.unacceptedTerms?.map((title) => translator.say(title)),
    })),
  };
}

/** That of a booking's brand. English takes no query. */
export async function findBookingTranslator(
  db: Database,
  bookingId: number,
  language: Language,
): Promise<Translator> {
  if (language === 'en') return translatorOf(language, {});
  const booking = await db.query.bookings.findFirst({
    columns: { id: true },
    where: hasId(bookingId),
    with: { departure: { with: { route: { columns: { brandId: true } } } } },
  });
  return findTranslator(db, booking?.departure.route.brandId ?? 0, language);
}
