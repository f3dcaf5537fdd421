import { cardAmountMessage, messages } from '@gangway/shared/contract';
import {
  amountRemaining,
  nextInstalment,
  type Booking,
  type MinorUnits,
  type PaymentSelection,
} from '@gangway/shared/domain';
import { isNull } from 'drizzle-orm';
import type { GuestCaller } from '../auth/caller';
import { hasId, requireBooking } from '../bookings/find-bookings';
import { refuseIfCancelled } from '../bookings/refuse-if-cancelled';
import { Refusal, invalidField } from '../http/refusal';
import type { Portal } from '../portal';
import { cancelEarlierAttempts } from './cancel-attempt';
import { openAttempt } from './open-attempt';
import { requireAmount } from './require-amount';
import { requireGateway } from './require-gateway';
import { paymentAttempts } from './tables';

export function refuseUnlessGoingAhead(booking: Booking): void {
  refuseIfCancelled(booking);
  if (booking.isOnHold) throw new Refusal(400, 'BOOKING_ON_HOLD', messages.bookingOnHold);
}

function describe(amount: MinorUnits, { account }: Booking): string {
  if (amount === amountRemaining(account)) return account.paid > 0 ? 'Balance' : 'Payment in full';
  const next = nextInstalment(account);
  return next?.kind === 'deposit' && amount <= next.amount ? 'Deposit' : 'Trip payment';
}

/** Starts a card payment towards the trip. */
export async function startPayment(
  portal: Portal,
  guest: GuestCaller,
  request: { bookingId: number; amount: number | string },
): Promise<PaymentSelection> {
  const booking = await requireBooking(portal.db, guest, hasId(request.bookingId));
  requireGateway(portal);
  refuseUnlessGoingAhead(booking);
  const { currency } = booking.account;
  const amount = requireAmount(request.amount, currency);
  const problem = cardAmountMessage(amount, booking);
  if (problem) throw invalidField('amount', problem);

  await cancelEarlierAttempts(portal, guest, booking.id, isNull(paymentAttempts.orderId));

  const purchase = { amount, currency, description: describe(amount, booking), extra: null };
  return openAttempt(portal, portal.db, guest, booking, purchase);
}
