import { plusDays, type PlainDate } from '@gangway/shared/domain';
import { and, asc, eq } from 'drizzle-orm';
import { bookings } from '../../records/bookings/tables';
import { extras } from '../../records/catalogue/tables';
import type { Database } from '../../foundation/database/database';
import { extraDates, extraOrders, extraSeats } from '../../records/extras/tables';
import type { Sailing } from '../../records/departures/find-departures';
import { SAILS } from './find-parties';

export interface Seat {
  id: number;
  firstName: string;
  lastName: string;
  reference: string;
}

export interface Outing {
  /** Names this extra on this departure. */
  id: number;
  name: string;
  date: PlainDate;
  time: string | null;
  capacity: number;
  seats: Seat[];
}

/** The extras that a departure offers or has sold, each with the seats of those who sail. */
export async function findExtras(db: Database, sailing: Sailing): Promise<Outing[]> {
  const dates = await db
    .select({ id: extraDates.id, extra: extras })
    .from(extraDates)
    .innerJoin(extras, eq(extras.id, extraDates.extraId))
    .where(eq(extraDates.departureId, sailing.id))
    .orderBy(asc(extras.day), asc(extras.time), asc(extras.id));
  const { id, firstName, lastName } = extraSeats;
  const sold = await db
    .select({ id, firstName, lastName, reference: bookings.reference, on: extraOrders.extraDateId })
    .from(extraSeats)
    .innerJoin(extraOrders, eq(extraOrders.id, extraSeats.orderId))
    .innerJoin(bookings, eq(bookings.id, extraOrders.bookingId))
    .where(and(eq(bookings.departureId, sailing.id), SAILS, eq(extraOrders.status, 'paid')))
    .orderBy(asc(id));

  return dates.flatMap(({ id, extra }) => {
    const seats = sold.filter(({ on }) => on === id);
    const date = plusDays(sailing.startDate, extra.day + sailing.extrasShift - 1);
    const isOffered = extra.isOffered && date >= sailing.startDate && date <= sailing.finishDate;
    return isOffered || seats.length > 0 ? { ...extra, id, date, seats } : [];
  });
}
