import { messages } from '@gangway/shared/contract';
import { HOLD_MINUTES, type Booking } from '@gangway/shared/domain';
import { addMinutes } from 'date-fns';
import { eq } from 'drizzle-orm';
import { offeredExtras } from '../bookings/offered-extras';
import type { Database } from '../db/database';
import type { Portal } from '../portal';
import { lockSeatsOfOrder } from './seats';
import { extraOrders } from './tables';

/** Makes sure of an order's seats before its card is charged. Says why not, if they are gone. */
export async function renewHold(
  portal: Portal,
  tx: Database,
  booking: Booking,
  orderId: number,
): Promise<string | null> {
  const { order, problem } = await lockSeatsOfOrder(portal, tx, orderId);
  const now = portal.now();
  if (problem || order.heldUntil > now) return problem;

  const offered = await offeredExtras(tx, booking, now);
  const extra = offered.find(({ dateId }) => dateId === order.extraDateId);
  if (!extra || extra.isClosed) return messages.extraClosed;
  const heldUntil = addMinutes(now, HOLD_MINUTES);
  await tx.update(extraOrders).set({ heldUntil }).where(eq(extraOrders.id, orderId));
  return null;
}
