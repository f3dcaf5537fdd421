import type { OfficeExtra } from '@gangway/shared/contract';
import { plusDays } from '@gangway/shared/domain';
import { and, asc, eq, inArray, sql } from 'drizzle-orm';
import { extras } from '../catalogue/tables';
import type { Database } from '../../foundation/database/database';
import { departures } from '../departures/tables';
import { extraDates, extraOrders } from './tables';

/** Each order that was paid for, whatever has become of it since. */
export async function boughtExtras(db: Database, bookingId: number): Promise<OfficeExtra[]> {
  const orders = await db
    .select({
      orderId: extraOrders.id,
      status: sql<OfficeExtra['status']>`${extraOrders.status}`,
      guests: sql<string[]>`(select json_agg(trim(first_name || ' ' || last_name) order by id)
        from extra_seats where order_id = ${extraOrders.id})`,
      name: extras.name,
      day: sql<number>`${extras.day} + ${departures.extrasShift}`,
      time: extras.time,
      startDate: departures.startDate,
    })
    .from(extraOrders)
    .innerJoin(extraDates, eq(extraDates.id, extraOrders.extraDateId))
    .innerJoin(extras, eq(extras.id, extraDates.extraId))
    .innerJoin(departures, eq(departures.id, extraDates.departureId))
    .where(
      and(
        eq(extraOrders.bookingId, bookingId),
        inArray(extraOrders.status, ['paid', 'refunded', 'cancelled']),
      ),
    )
    .orderBy(asc(extras.day), asc(extras.time), asc(extraOrders.id));
  return orders.map(({ startDate, day, ...order }) => ({
    ...order,
    date: plusDays(startDate, day - 1),
  }));
}
