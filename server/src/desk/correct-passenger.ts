import type { PassengerDetails } from '@gangway/shared/domain';
import { and, eq } from 'drizzle-orm';
import { bookingDay } from '../bookings/booking-day';
import { notFound } from '../http/refusal';
import { saveDetails } from '../passengers/save-details';
import { passengers } from '../passengers/tables';
import type { Portal } from '../portal';
import { lockLiveBooking, type DeskCall } from './desk-call';

/** The office may correct any place, whoever has accepted it. */
export function correctPassenger(
  { db, now }: Portal,
  { reference, actor }: DeskCall,
  passengerId: number,
  changes: Partial<PassengerDetails>,
): Promise<void> {
  return db.transaction(async (tx) => {
    const { id } = await lockLiveBooking(tx, reference);
    const isAboard = and(eq(passengers.id, passengerId), eq(passengers.bookingId, id));
    if (!(await tx.$count(passengers, isAboard))) throw notFound('The booking has no such place.');
    await saveDetails(tx, passengerId, changes, {
      today: await bookingDay(tx, id, now()),
      nameOf: (field) => field,
      correction: { actor, at: now() },
    });
  });
}
