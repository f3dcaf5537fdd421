import { and, eq } from 'drizzle-orm';
import { bookingDay } from '../../records/bookings/booking-day';
import { notFound } from '../../foundation/http/refusal';
import { saveDetails, type Edit } from '../passengers/save-details';
import { passengers } from '../../records/passengers/tables';
import { OFFICE_VOCABULARY } from '../passengers/vocabulary';
import type { Context } from '../context';
import { lockLiveBooking, type BookingCall } from './booking-call';

/** The office may correct any place, whoever has accepted it. */
export function correctPassenger(
  { db, now }: Context,
  { reference, actor, isByClerk }: BookingCall,
  passengerId: number,
  edit: Edit,
): Promise<void> {
  return db.transaction(async (tx) => {
    const { id } = await lockLiveBooking(tx, reference);
    const isAboard = and(eq(passengers.id, passengerId), eq(passengers.bookingId, id));
    const [place] = await tx.select().from(passengers).where(isAboard).for('no key update');
    if (!place) throw notFound('The booking has no such place.');
    await saveDetails(tx, place, edit, {
      today: await bookingDay(tx, id, now()),
      vocabulary: OFFICE_VOCABULARY,
      isByClerk,
      correction: { actor, at: now() },
    });
  });
}
