import {
  extrasAreClosed,
  plusDays,
  todayIn,
  type Booking,
  type Extra,
} from '@gangway/shared/domain';
import { and, asc, eq, lte, sql } from 'drizzle-orm';
import type { Database } from '../../foundation/database/database';
import { oncePerHandle } from '../../foundation/database/once-per-handle';
import { brands, extras } from '../catalogue/tables';
import { departures } from '../departures/tables';
import { seatsHeld, seatsTaken } from './seats';
import { extraDates } from './tables';

/** Gives every departure the extras of its route. Run it after adding either. */
export async function scheduleExtras(db: Database): Promise<void> {
  await db.execute(sql`
    insert into extra_dates (departure_id, extra_id)
    select departures.id, extras.id from departures join extras using (route_id)
    except select departure_id, extra_id from extra_dates
    order by 1, 2
    on conflict do nothing`);
}

const bookingId = sql.placeholder('bookingId');

const purchases = sql<Extra['purchases']>`(
  select coalesce(json_agg(
    json_build_object('id', seat.id, 'firstName', seat.first_name, 'lastName', seat.last_name)
    order by seat.id), '[]')
  from extra_seats seat join extra_orders bought on bought.id = seat.order_id
  where bought.extra_date_id = extra_dates.id and bought.booking_id = ${bookingId}
    and bought.status = 'paid')`;

/** The viewer's own hold is not in their way, since their next order replaces it. */
const isSomeoneElses = sql`(extra_orders.booking_id, extra_orders.buyer_id) is distinct from
  (${bookingId}::int,
    (select user_id from passengers where passengers.id = ${sql.placeholder('placeId')}))`;

const offers = oncePerHandle((db) =>
  db
    .select({
      id: extras.id,
      name: extras.name,
      description: extras.description,
      pictureUrl: extras.pictureUrl,
      day: extras.day,
      time: extras.time,
      price: extras.price,
      currency: extras.currency,
      capacity: extras.capacity,
      isOffered: extras.isOffered,
      dateId: extraDates.id,
      shift: departures.extrasShift,
      closeDays: brands.extrasCloseDays,
      booked: seatsTaken(sql.placeholder('now'), isSomeoneElses),
      held: seatsHeld(sql.placeholder('now'), isSomeoneElses),
      purchases,
    })
    .from(extraDates)
    .innerJoin(extras, eq(extras.id, extraDates.extraId))
    .innerJoin(departures, eq(departures.id, extraDates.departureId))
    .innerJoin(brands, eq(brands.id, sql.placeholder('brandId')))
    .where(
      and(
        eq(extraDates.departureId, sql.placeholder('departureId')),
        lte(extras.day, sql.placeholder('lastDay')),
      ),
    )
    .orderBy(asc(extras.day), asc(extras.time), asc(extras.id))
    .prepare('offered extras'),
);

/** One statement, because it is on the way to every booking's first screen. */
export async function offeredExtras(db: Database, booking: Booking, now: Date): Promise<Extra[]> {
  if (booking.isCancelled) return [];
  const { departure, brand } = booking;
  const rows = await offers(db).execute({
    bookingId: booking.id,
    placeId: booking.passengers.find((passenger) => passenger.isViewer)?.id ?? null,
    brandId: brand.id,
    departureId: departure.id,
    lastDay: departure.durationDays + 1,
    now: now.toISOString(),
  });

  const today = todayIn(brand.timeZone, now);
  const isOnSale = ({ isOffered, day, shift }: (typeof rows)[number]) =>
    isOffered &&
    !booking.hidesExtras &&
    day + shift >= 1 &&
    day + shift <= departure.durationDays + 1;
  // An extra that is withdrawn, or hidden from this booking, stays for those who had bought it.
  return rows
    .filter((extra) => isOnSale(extra) || extra.purchases.length > 0)
    .map((extra) =>
      Object.assign(extra, {
        date: plusDays(departure.startDate, extra.day + extra.shift - 1),
        isClosed: !isOnSale(extra) || extrasAreClosed(departure.startDate, extra.closeDays, today),
      }),
    );
}
