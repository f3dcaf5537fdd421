import { CHOICE_OUTDATED } from '@gangway/shared/contract';
import { fullName, namesakesOf, t, type SeatHolder } from '@gangway/shared/domain';
import { and, asc, eq, inArray, or } from 'drizzle-orm';
import type { Database } from '../../foundation/database/database';
import { Refusal } from '../../foundation/http/refusal';
import { SUBMITTED, paymentAttempts } from './tables';
import { extraOrders, extraSeats, type ExtraOrder } from '../extras/tables';

type Order = Pick<ExtraOrder, 'bookingId' | 'extraDateId' | 'knownSeatIds'> & { id?: number };

function listNames(seats: SeatHolder[]) {
  const names = [...new Set(seats.map(fullName))];
  return { names: new Intl.ListFormat('en-GB').format(names), isOne: names.length === 1 };
}

/**
 * Why an order would buy someone a second seat without its buyer knowing, or null if it would not.
 * Call it with the booking locked, so that of two cards for one person only the first is sent.
 */
export async function alreadySeated(
  tx: Database,
  { id, bookingId, extraDateId, knownSeatIds }: Order,
  people: SeatHolder[],
): Promise<Refusal | null> {
  if (!knownSeatIds) return null;
  const beingPaid = tx
    .select({ orderId: paymentAttempts.orderId })
    .from(paymentAttempts)
    .where(
      and(eq(paymentAttempts.bookingId, bookingId), inArray(paymentAttempts.status, SUBMITTED)),
    );
  const rows = await tx
    .select({ seat: extraSeats, status: extraOrders.status })
    .from(extraSeats)
    .innerJoin(extraOrders, eq(extraOrders.id, extraSeats.orderId))
    .where(
      and(
        eq(extraOrders.bookingId, bookingId),
        eq(extraOrders.extraDateId, extraDateId),
        or(eq(extraOrders.status, 'paid'), inArray(extraOrders.id, beingPaid)),
      ),
    )
    .orderBy(asc(extraSeats.id));
  const unknown = rows.filter(
    ({ seat }) =>
      seat.orderId !== id &&
      !knownSeatIds.includes(seat.id) &&
      namesakesOf(seat, people).length > 0,
  );
  if (unknown.length === 0) return null;

  const sold = unknown.filter(({ status }) => status === 'paid');
  if (sold.length === 0) {
    const { names } = listNames(unknown.map(({ seat }) => seat));
    const message = t(
      'Another card payment for {names} is under way. Please wait for its result.',
      { names },
    );
    return new Refusal(409, 'PAYMENT_UNDER_WAY', message);
  }
  const { names, isOne } = listNames(sold.map(({ seat }) => seat));
  const message = isOne
    ? t('{names} already has a seat on this extra.', { names })
    : t('{names} already have seats on this extra.', { names });
  return new Refusal(409, CHOICE_OUTDATED, message);
}
