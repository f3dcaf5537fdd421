import { messages } from '@gangway/shared/contract';
import { HOLD_MINUTES, type Booking } from '@gangway/shared/domain';
import { addMinutes } from 'date-fns';
import { eq } from 'drizzle-orm';
import { offeredExtras } from '../../records/extras/offered-extras';
import type { Database } from '../../foundation/database/database';
import { updateOrder } from '../../records/extras/orders';
import type { Context } from '../context';
import { alreadySeated } from '../../records/payments/already-seated';
import { lockSeatsOfOrder } from '../../records/extras/seats';
import { extraSeats } from '../../records/extras/tables';

/** Makes sure of an order's seats before its card is charged. Says why not, if gone or needless. */
export async function renewHold(
  context: Context,
  tx: Database,
  booking: Booking,
  orderId: number,
): Promise<string | null> {
  const { order, problem } = await lockSeatsOfOrder(context, tx, orderId);
  const people = await tx.select().from(extraSeats).where(eq(extraSeats.orderId, orderId));
  const repeat = await alreadySeated(tx, order, people);
  if (repeat) return repeat.message;
  const now = context.now();
  if (problem || order.heldUntil > now) return problem;

  const offered = await offeredExtras(tx, booking, now);
  const extra = offered.find(({ dateId }) => dateId === order.extraDateId);
  if (!extra || extra.isClosed) return messages.extraClosed;
  const heldUntil = addMinutes(now, HOLD_MINUTES);
  await updateOrder(tx, orderId, { heldUntil });
  return null;
}
