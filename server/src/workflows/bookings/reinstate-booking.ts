import { and, asc, eq } from 'drizzle-orm';
import { recordActivity } from '../../records/activity/record-activity';
import { hasReference } from '../../records/bookings/filters';
import { lockBooking } from '../../records/bookings/lock-booking';
import { updateBooking } from '../../records/bookings/save-booking';
import { extras } from '../../records/catalogue/tables';
import { updateOrder } from '../../records/extras/orders';
import { lockSeats } from '../../records/extras/seats';
import { extraDates, extraOrders, extraSeats } from '../../records/extras/tables';
import type { Context } from '../context';
import type { BookingCall } from './booking-call';

/** Seats that were paid for come back if they are still free. Gives its warnings. Doing it again changes nothing. */
export function reinstateBooking(
  context: Context,
  { reference, actor }: BookingCall,
): Promise<string[]> {
  return context.db.transaction(async (tx) => {
    const { id: bookingId, cancelledAt } = await lockBooking(tx, hasReference(reference));
    if (!cancelledAt) return [];
    await updateBooking(tx, bookingId, { cancelledAt: null });
    const orders = await tx
      .select({
        id: extraOrders.id,
        dateId: extraOrders.extraDateId,
        name: extras.name,
        wanted: tx.$count(extraSeats, eq(extraSeats.orderId, extraOrders.id)),
      })
      .from(extraOrders)
      .innerJoin(extraDates, eq(extraDates.id, extraOrders.extraDateId))
      .innerJoin(extras, eq(extras.id, extraDates.extraId))
      .where(and(eq(extraOrders.bookingId, bookingId), eq(extraOrders.status, 'cancelled')))
      .orderBy(asc(extras.id));
    const warnings: string[] = [];
    for (const { id, dateId, name, wanted } of orders) {
      if (await lockSeats(context, tx, { dateId, wanted })) {
        warnings.push(
          `Its seats on ${name} have been sold since, so that payment is still to be refunded.`,
        );
      } else await updateOrder(tx, id, { status: 'paid' });
    }
    await recordActivity(tx, {
      at: context.now(),
      actor,
      action: 'reinstate-booking',
      bookingId,
      detail: warnings.join(' ') || null,
    });
    return warnings;
  });
}
