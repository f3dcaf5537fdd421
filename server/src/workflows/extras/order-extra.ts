import { messages, type WireExtraOrder } from '@gangway/shared/contract';
import {
  HOLD_MINUTES,
  extraTotal,
  formatMoney,
  minimumCardPayment,
  namedPassengers,
  type Booking,
  type Extra,
  type PaymentSelection,
  type SeatHolder,
} from '@gangway/shared/domain';
import { addMinutes } from 'date-fns';
import { and, eq, inArray, type SQL } from 'drizzle-orm';
import type { GuestCaller } from '../../records/accounts/caller';
import { hasId } from '../../records/bookings/filters';
import { addOrder, describeOrder } from '../../records/extras/orders';
import { requireBooking } from '../../records/trips/find-bookings';
import { lockBooking } from '../../records/bookings/lock-booking';
import { offeredExtras } from '../../records/extras/offered-extras';
import { refuseIfCancelled } from '../../records/bookings/refuse-if-cancelled';
import type { Database } from '../../foundation/database/database';
import { Refusal, invalidField, notFound } from '../../foundation/http/refusal';
import { closeAttempt } from '../../records/payments/attempts';
import { cancelEarlierAttempts, stillChecking, unfinishedOf } from '../payments/cancel-attempt';
import { openAttempt } from '../payments/open-attempt';
import { requireAmount } from '../../foundation/http/require-amount';
import { requireGateway } from '../../foundation/stripe/require-gateway';
import { refuseUnlessGoingAhead } from '../payments/start-payment';
import { paymentAttempts } from '../../records/payments/tables';
import type { Context } from '../context';
import { alreadySeated } from '../../records/payments/already-seated';
import { requireName } from './require-name';
import { lockSeats } from '../../records/extras/seats';
import { extraOrders } from '../../records/extras/tables';

function requirePeople({ people }: WireExtraOrder, booking: Booking): SeatHolder[] {
  if (people.length === 0) throw invalidField('people', messages.fillGuestNames);
  const known = namedPassengers(booking.passengers);
  return people.map(({ passengerId, ...given }) => {
    const name = requireName('people', given, known);
    if (passengerId && !booking.passengers.some(({ id }) => id === passengerId)) throw notFound();
    return { ...name, passengerId };
  });
}

function requirePrice({ totalAmount, people }: WireExtraOrder, { price, currency }: Extra) {
  const total = extraTotal(price, people.length);
  const least = minimumCardPayment(currency);
  if (total < least) {
    throw invalidField('totalAmount', messages.amountBelowMinimum(formatMoney(least, currency)));
  }
  if (requireAmount(totalAmount, currency, 'totalAmount') !== total) {
    throw invalidField('totalAmount', messages.wrongPrice(formatMoney(total, currency)));
  }
  return total;
}

function paysFor(db: Database, dateId: number): SQL {
  const { id, extraDateId } = extraOrders;
  const orders = db.select({ id }).from(extraOrders).where(eq(extraDateId, dateId));
  return inArray(paymentAttempts.orderId, orders);
}

/** Holds seats for a guest, in place of any that they hold unpaid on the same extra. */
export async function orderExtra(
  context: Context,
  guest: GuestCaller,
  request: WireExtraOrder,
): Promise<PaymentSelection> {
  const { db, now } = context;
  const { bookingId, serviceDateId: dateId, knownSeatIds = null } = request;
  const booking = await requireBooking(db, guest, hasId(bookingId));
  requireGateway(context);
  refuseUnlessGoingAhead(booking);
  const extra = (await offeredExtras(db, booking, now())).find((each) => each.dateId === dateId);
  if (!extra) throw notFound();
  if (extra.isClosed) throw new Refusal(400, 'EXTRA_CLOSED', messages.extraClosed);
  const people = requirePeople(request, booking);
  const amount = requirePrice(request, extra);

  // An earlier order that has had a card must be cancelled at Stripe, outside the transaction.
  await cancelEarlierAttempts(context, guest, bookingId, paysFor(db, dateId));

  return db.transaction(async (tx) => {
    const locked = await lockBooking(tx, hasId(bookingId));
    // The booking may have been cancelled or moved since its extras were read.
    refuseIfCancelled(locked);
    if (locked.departureId !== booking.departure.id) throw notFound();
    const earlier = await tx
      .select()
      .from(paymentAttempts)
      .where(and(unfinishedOf(guest, bookingId), paysFor(tx, dateId)));
    for (const attempt of earlier) {
      if (attempt.status !== 'open' || attempt.intentId) throw stillChecking();
      await closeAttempt(tx, attempt, messages.paymentClosed);
    }

    const order = { extraDateId: dateId, bookingId, buyerId: guest.userId, knownSeatIds };
    const repeat = await alreadySeated(tx, order, people);
    if (repeat) throw repeat;
    const problem = await lockSeats(context, tx, { dateId, wanted: people.length });
    if (problem) throw new Refusal(400, 'NOT_ENOUGH_SEATS', problem);
    const heldUntil = addMinutes(now(), HOLD_MINUTES);
    const orderId = await addOrder(tx, { ...order, heldUntil, status: 'held' }, people);

    const description = describeOrder(extra.name, people.length);
    return openAttempt(context, tx, guest, booking, {
      amount,
      currency: extra.currency,
      description,
      extra: { id: extra.id, orderId, description },
    });
  });
}
