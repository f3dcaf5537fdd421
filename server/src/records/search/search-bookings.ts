import type { BookingList, BookingSearch, ListedBooking } from '@gangway/shared/contract';
import {
  fullName,
  isGoingAhead,
  paymentStatus,
  todayIn,
  toMajorUnits,
  type Passenger,
  type PlainDate,
} from '@gangway/shared/domain';
import { eq, sql, type SQL } from 'drizzle-orm';
import type { Clock } from '../../foundation/clock';
import type { Database } from '../../foundation/database/connection';
import { accountOf, type AccountTerms } from '../bookings/account';
import { hasReference } from '../bookings/filters';
import { brandDays } from '../catalogue/brand-days';
import { findDepartures } from '../departures/find-departures';
import { departures } from '../departures/tables';
import { matchingIds } from './matching-ids';

const PAGE_SIZE = 25;

type Name = Pick<Passenger, 'firstName' | 'lastName'>;

type Row = Name &
  AccountTerms &
  Omit<ListedBooking, 'name' | 'companions' | 'paymentStatus'> & {
    id: number;
    brandId: number;
    companions: Name[];
  };

/** Subqueries, because the plan of a join would depend on how large the tables are thought to be. */
function rowsOf(ids: SQL, first: SQL): SQL {
  return sql`
    select json_build_object(
      'id', id, 'reference', reference, 'firstName', first_name, 'lastName', last_name,
      'currency', currency, 'total', total, 'deposit', deposit, 'paid', paid,
      'depositDue', deposit_due, 'balanceDue', balance_due, 'brandId', brand_id,
      'instalmentPlan', instalment_plan,
      'isOnHold', is_on_hold, 'isCancelled', cancelled_at is not null,
      'incompletePlaces', incomplete_places,
      'email', (
        select (select email from users where id = user_id)
        from passengers where booking_id = bookings.id and is_lead limit 1),
      'companions', array(
        select json_build_object('firstName', first_name, 'lastName', last_name)
        from passengers where booking_id = bookings.id and not is_lead order by id),
      'departure', (
        select json_build_object(
          'id', id, 'startDate', start_date, 'boat', nullif(boat, ''),
          'route', (select json_build_object('name', name) from routes where id = route_id))
        from departures where id = bookings.departure_id)
    ) as row
    from (${ids}) as found,
      lateral (select * from booking_search where booking_id = found.booking_id offset 0) as search,
      lateral (select * from bookings where id = found.booking_id offset 0) as bookings
    order by ${first} desc, id desc`;
}

function toListed(row: Row, today: PlainDate): ListedBooking {
  return {
    ...row,
    name: fullName(row),
    companions: row.companions.map(fullName).filter(Boolean),
    total: toMajorUnits(row.total, row.currency),
    paid: toMajorUnits(row.paid, row.currency),
    paymentStatus: isGoingAhead(row) ? paymentStatus(accountOf(row, row.paid), today) : null,
  };
}

/** Newest first, after the booking whose whole reference was typed. */
export async function searchBookings(
  { db, now }: Clock & { db: Database },
  search: BookingSearch,
): Promise<BookingList> {
  const days = await brandDays(db, now());
  const ids = matchingIds({ ...search, days }, PAGE_SIZE + 1);
  const [result, [departure]] = await Promise.all([
    db.execute(rowsOf(ids, hasReference(search.q))),
    search.departure ? findDepartures(db, eq(departures.id, search.departure)) : [],
  ]);

  const found = (result as { rows: { row: Row }[] }).rows.map(({ row }) => row);
  const page = found.slice(0, PAGE_SIZE);
  return {
    // A brand that was added between the two statements has no day yet.
    bookings: page.map((row) => toListed(row, days[row.brandId] ?? todayIn('UTC', now()))),
    next: found.length > PAGE_SIZE ? String(page.at(-1)?.id) : null,
    departure: departure ?? null,
  };
}
