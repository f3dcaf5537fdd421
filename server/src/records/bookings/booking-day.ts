import { todayIn, type PlainDate } from '@gangway/shared/domain';
import { eq } from 'drizzle-orm';
import { brands, routes } from '../catalogue/tables';
import type { Database } from '../../foundation/database/database';
import { theRow } from '../../foundation/database/the-row';
import { departures } from '../departures/tables';
import { bookings } from './tables';

/** The day that it is for a booking's brand. */
export async function bookingDay(db: Database, bookingId: number, now: Date): Promise<PlainDate> {
  const { timeZone } = theRow(
    await db
      .select({ timeZone: brands.timeZone })
      .from(bookings)
      .innerJoin(departures, eq(departures.id, bookings.departureId))
      .innerJoin(routes, eq(routes.id, departures.routeId))
      .innerJoin(brands, eq(brands.id, routes.brandId))
      .where(eq(bookings.id, bookingId)),
  );
  return todayIn(timeZone, now);
}
