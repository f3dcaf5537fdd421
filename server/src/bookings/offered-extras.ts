import {
  extrasAreClosed,
  plusDays,
  todayIn,
  type Booking,
  type Extra,
} from '@gangway/shared/domain';
import { and, asc, eq, lte, sql } from 'drizzle-orm';
import { brands, extras } from '../catalogue/tables';
import type { Database } from '../db/database';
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

export async function offeredExtras(db: Database, booking: Booking, now: Date): Promise<Extra[]> {
  if (booking.hidesExtras) return [];
  const { departure, brand } = booking;
  const rows = await db
    .select({ extra: extras, dateId: extraDates.id, closeDays: brands.extrasCloseDays })
    .from(extraDates)
    .innerJoin(extras, eq(extras.id, extraDates.extraId))
    .innerJoin(brands, eq(brands.id, brand.id))
    .where(
      and(
        eq(extraDates.departureId, departure.id),
        eq(extras.isOffered, true),
        lte(extras.day, departure.durationDays + 1),
      ),
    )
    .orderBy(asc(extras.day), asc(extras.time), asc(extras.id));

  return rows.map(({ extra, dateId, closeDays }) => ({
    ...extra,
    dateId,
    date: plusDays(departure.startDate, extra.day - 1),
    isClosed: extrasAreClosed(departure.startDate, closeDays, todayIn(brand.timeZone, now)),
    booked: 0,
    purchases: [],
  }));
}
