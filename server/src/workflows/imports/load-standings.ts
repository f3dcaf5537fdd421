import type { MinorUnits } from '@gangway/shared/domain';
import { eq, sql } from 'drizzle-orm';
import type { User } from '../../records/accounts/tables';
import { bookings, type StoredBooking } from '../../records/bookings/tables';
import { brands, routes } from '../../records/catalogue/tables';
import type { Database } from '../../foundation/database/database';
import { departures } from '../../records/departures/tables';
import { isAnyOf } from '../../foundation/database/bulk-statements';
import type { Sailing } from '../../records/departures/timetable';

/** A booking as it stands, with whatever guests and the office have done to it. */
export interface Standing {
  booking: StoredBooking;
  sailing: Sailing;
  route: { name: string; brand: string; payPeriodWeeks: number };
  lead: Pick<User, 'id' | 'email' | 'firstName' | 'lastName'> | null;
  counts: { total: number; reserved: number };
  /** Towards the trip. */
  paid: MinorUnits;
  /** Whether it has bought or is holding seats on an extra. */
  hasSeats: boolean;
  version: string;
}

// A lapsed hold counts until it is released, as its money may still arrive.
const HAS_SEATS = sql<boolean>`(
  select count(*) > 0 from extra_orders
  where booking_id = bookings.id and status in ('held', 'paid'))`;

/** `xmin` names the transaction that last wrote a row. The ledger is only ever added to. */
const VERSION = sql<string>`md5(concat_ws(' ',
  bookings.xmin,
  (select string_agg(concat(place.id, ':', place.xmin), ' ' order by place.id)
    from passengers place where place.booking_id = bookings.id),
  (select account.xmin from passengers place join users account on account.id = place.user_id
    where place.booking_id = bookings.id and place.is_lead),
  (select count(*) from ledger_entries where booking_id = bookings.id),
  ${HAS_SEATS}))`;

/** By booking id. It takes no lock: `version` tells later whether any of it has changed. */
export async function loadStandings(db: Database, ids: number[]): Promise<Map<number, Standing>> {
  if (ids.length === 0) return new Map();
  const standings = await db
    .select({
      booking: bookings,
      sailing: departures,
      route: { name: routes.name, brand: brands.abbr, payPeriodWeeks: brands.payPeriodWeeks },
      lead: sql<Standing['lead']>`(
        select json_build_object('id', account.id, 'email', account.email,
          'firstName', account.first_name, 'lastName', account.last_name)
        from passengers place join users account on account.id = place.user_id
        where place.booking_id = bookings.id and place.is_lead)`,
      counts: sql<Standing['counts']>`(
        select json_build_object('total', count(*), 'reserved', count(*) filter (where is_reserved))
        from passengers where booking_id = bookings.id)`,
      paid: sql`(
        select coalesce(sum(amount), 0) from ledger_entries
        where booking_id = bookings.id and towards = 'trip')`.mapWith(Number),
      hasSeats: HAS_SEATS,
      version: VERSION,
    })
    .from(bookings)
    .innerJoin(departures, eq(departures.id, bookings.departureId))
    .innerJoin(routes, eq(routes.id, departures.routeId))
    .innerJoin(brands, eq(brands.id, routes.brandId))
    .where(isAnyOf(bookings.id, ids));
  return new Map(standings.map((standing) => [standing.booking.id, standing]));
}

/** By booking id. */
export async function loadVersions(db: Database, ids: number[]): Promise<Map<number, string>> {
  const found = await db
    .select({ id: bookings.id, version: VERSION })
    .from(bookings)
    .where(isAnyOf(bookings.id, ids));
  return new Map(found.map(({ id, version }) => [id, version]));
}
