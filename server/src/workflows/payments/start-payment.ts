import {
  CHOICE_OUTDATED,
  cardAmountMessage,
  messages,
  outdatedChoiceMessage,
  type ChosenAmount,
  type StartPayment,
} from '@gangway/shared/contract';
import {
  amountRemaining,
  nextInstalment,
  toMinorUnits,
  phrase,
  type Booking,
  type PaymentSelection,
} from '@gangway/shared/domain';
import { isNull } from 'drizzle-orm';
import type { GuestCaller } from '../../records/accounts/caller';
import { hasId } from '../../records/bookings/filters';
import { requireBooking } from '../../records/trips/find-bookings';
import { lockBooking } from '../../records/bookings/lock-booking';
import { refuseIfCancelled } from '../../records/bookings/refuse-if-cancelled';
import { Refusal, invalidField } from '../../foundation/http/refusal';
import type { Context } from '../context';
import { cancelEarlierAttempts } from './cancel-attempt';
import { openAttempt } from './open-attempt';
import { requireAmount } from '../../foundation/http/require-amount';
import { requireGateway } from '../../foundation/stripe/require-gateway';
import { paymentAttempts } from '../../records/payments/tables';

export function refuseUnlessGoingAhead(booking: Pick<Booking, 'isCancelled' | 'isOnHold'>): void {
  refuseIfCancelled(booking);
  if (booking.isOnHold) throw new Refusal(400, 'BOOKING_ON_HOLD', messages.bookingOnHold);
}

function describe({ amount, choice }: ChosenAmount, { account }: Booking): string {
  if (amount === amountRemaining(account))
    return account.paid > 0 ? phrase('Balance') : phrase('Payment in full');
  if (choice === 'instalment') return phrase('Instalment');
  const next = nextInstalment(account);
  const isDeposit = choice !== 'share' && next?.kind === 'deposit' && amount <= next.amount;
  return isDeposit ? phrase('Deposit') : phrase('Trip payment');
}

function requirePayable(request: StartPayment, booking: Booking): ChosenAmount {
  refuseUnlessGoingAhead(booking);
  const { currency } = booking.account;
  const { choice = null, paidByViewer } = request;
  const chosen = {
    amount: requireAmount(request.amount, currency),
    choice,
    paidByViewer: paidByViewer === undefined ? null : toMinorUnits(paidByViewer, currency),
  };
  const change = outdatedChoiceMessage(chosen, booking);
  if (change) throw new Refusal(409, CHOICE_OUTDATED, change);
  const problem = cardAmountMessage(chosen.amount, booking);
  if (problem) throw invalidField('amount', problem);
  return chosen;
}

/** Starts a card payment towards the trip. */
export async function startPayment(
  context: Context,
  guest: GuestCaller,
  request: StartPayment,
): Promise<PaymentSelection> {
  const row = hasId(request.bookingId);
  const before = await requireBooking(context.db, guest, row);
  requireGateway(context);
  // A request that is refused must leave the payer's earlier attempts as they are.
  requirePayable(request, before);
  await cancelEarlierAttempts(context, guest, before.id, isNull(paymentAttempts.orderId));

  return context.db.transaction(async (tx) => {
    await lockBooking(tx, row);
    const booking = await requireBooking(tx, guest, row);
    const chosen = requirePayable(request, booking);
    const { currency } = booking.account;
    const purchase = { ...chosen, currency, description: describe(chosen, booking), extra: null };
    return openAttempt(context, tx, guest, booking, purchase);
  });
}
