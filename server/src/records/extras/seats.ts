import { messages } from '@gangway/shared/contract';
import { seatsLeft, seatsThatMayComeFree } from '@gangway/shared/domain';
import { and, eq, gt, ne, or, sql, type Placeholder, type SQL } from 'drizzle-orm';
import type { Clock } from '../../foundation/clock';
import { extras } from '../catalogue/tables';
import type { Database } from '../../foundation/database/database';
import { theRow } from '../../foundation/database/the-row';
import { updateOrder } from './orders';
import { extraDates, extraOrders, extraSeats, type ExtraOrder } from './tables';

function countSeats(ofOrders: SQL | undefined): SQL<number> {
  return sql<number>`(
    select count(*)::int from ${extraSeats}
    join ${extraOrders} on ${eq(extraOrders.id, extraSeats.orderId)}
    where ${and(eq(extraOrders.extraDateId, extraDates.id), ofOrders)})`;
}

function isHeld(now: Date | Placeholder, counts: SQL | undefined) {
  return and(eq(extraOrders.status, 'held'), gt(extraOrders.heldUntil, now), counts);
}

/** Seats of the query's `extra_dates` row that are held now by orders that `counts`. */
export function seatsHeld(now: Date | Placeholder, counts: SQL | undefined): SQL<number> {
  return countSeats(isHeld(now, counts));
}

/** Those, and the seats that are sold. */
export function seatsTaken(now: Date | Placeholder, counts: SQL | undefined): SQL<number> {
  return countSeats(or(eq(extraOrders.status, 'paid'), isHeld(now, counts)));
}

/**
 * Locks an extra's seats until the transaction ends, and says why `wanted` of them cannot be
 * had, or null if they can. `orderId` is an order whose own hold is not in the way.
 */
export async function lockSeats(
  { now }: Clock,
  tx: Database,
  { dateId, wanted, orderId }: { dateId: number; wanted: number; orderId?: number },
): Promise<string | null> {
  const row = eq(extraDates.id, dateId);
  await tx.select().from(extraDates).where(row).for('no key update');
  // A statement of its own, as the one that waited for the lock would count from before the wait.
  const others = orderId ? ne(extraOrders.id, orderId) : undefined;
  const seats = theRow(
    await tx
      .select({
        capacity: extras.capacity,
        booked: seatsTaken(now(), others),
        held: seatsHeld(now(), others),
      })
      .from(extraDates)
      .innerJoin(extras, eq(extras.id, extraDates.extraId))
      .where(row),
  );
  const left = seatsLeft(seats);
  if (wanted <= left) return null;
  if (left > 0) return messages.tooFewSeats(left);
  return seatsThatMayComeFree(seats) > 0 ? messages.extraSeatsHeld : messages.extraSoldOut;
}

export async function lockSeatsOfOrder(
  clock: Clock,
  tx: Database,
  orderId: number,
): Promise<{ order: ExtraOrder; problem: string | null }> {
  const order = theRow(await tx.select().from(extraOrders).where(eq(extraOrders.id, orderId)));
  const wanted = await tx.$count(extraSeats, eq(extraSeats.orderId, orderId));
  const problem = await lockSeats(clock, tx, { dateId: order.extraDateId, wanted, orderId });
  return { order, problem };
}

/** For money that has arrived, however late. False if the seats have gone to someone else. */
export async function sellSeats(clock: Clock, tx: Database, orderId: number): Promise<boolean> {
  const { problem } = await lockSeatsOfOrder(clock, tx, orderId);
  const status = problem ? 'released' : 'paid';
  await updateOrder(tx, orderId, { status });
  return !problem;
}
