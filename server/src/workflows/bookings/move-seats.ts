import { messages } from '@gangway/shared/contract';
import { and, asc, eq, isNotNull, lte } from 'drizzle-orm';
import { extras } from '../../records/catalogue/tables';
import type { Database } from '../../foundation/database/database';
import { updateOrder } from '../../records/extras/orders';
import { lockSeats } from '../../records/extras/seats';
import { extraDates, extraOrders, extraSeats } from '../../records/extras/tables';
import { Refusal } from '../../foundation/http/refusal';
import { paymentAttempts } from '../../records/payments/tables';
import type { Context } from '../context';
import { closeCheckouts, findCheckouts } from '../../records/payments/close-checkouts';

function inTheWay(extra: string, cause: string): Refusal {
  const message = `The booking has seats on ${extra}, which ${cause} on the new departure. Refund them first, or choose another departure.`;
  return new Refusal(409, 'SEATS_CANNOT_MOVE', message);
}

/** Takes a booking's bought seats to another departure: all of them, or it refuses. */
export async function moveSeats(
  context: Context,
  tx: Database,
  bookingId: number,
  to: { id: number; durationDays: number },
): Promise<void> {
  // Seats that are only held were chosen for the old date.
  const unpaid = await findCheckouts(tx, bookingId, isNotNull(paymentAttempts.orderId));
  await closeCheckouts(tx, unpaid, messages.paymentClosed);

  const bought = await tx
    .select({
      orderId: extraOrders.id,
      extraId: extras.id,
      name: extras.name,
      wanted: tx.$count(extraSeats, eq(extraSeats.orderId, extraOrders.id)),
    })
    .from(extraOrders)
    .innerJoin(extraDates, eq(extraDates.id, extraOrders.extraDateId))
    .innerJoin(extras, eq(extras.id, extraDates.extraId))
    .where(and(eq(extraOrders.bookingId, bookingId), eq(extraOrders.status, 'paid')))
    .orderBy(asc(extras.id));
  const offered = await tx
    .select({ dateId: extraDates.id, extraId: extras.id })
    .from(extraDates)
    .innerJoin(extras, eq(extras.id, extraDates.extraId))
    .where(and(eq(extraDates.departureId, to.id), lte(extras.day, to.durationDays + 1)));

  for (const { orderId, extraId, name, wanted } of bought) {
    const dateId = offered.find((offer) => offer.extraId === extraId)?.dateId;
    if (!dateId) throw inTheWay(name, 'is not offered');
    if (await lockSeats(context, tx, { dateId, wanted })) throw inTheWay(name, 'has too few left');
    await updateOrder(tx, orderId, { extraDateId: dateId });
  }
}
