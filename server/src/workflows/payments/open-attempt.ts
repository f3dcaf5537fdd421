import type { ChosenAmount } from '@gangway/shared/contract';
import {
  cardFee,
  cardFeeRule,
  formatMoney,
  fullName,
  type Booking,
  type Charge,
  type Currency,
  type MinorUnits,
  type PaymentSelection,
} from '@gangway/shared/domain';
import type { GuestCaller } from '../../records/accounts/caller';
import { addAttempt } from '../../records/payments/attempts';
import type { Database } from '../../foundation/database/database';
import type { Attempt } from '../../records/payments/tables';
import type { Context } from '../context';
import { cardsUnavailable } from '../../foundation/stripe/require-gateway';

interface Purchase extends Partial<ChosenAmount> {
  amount: MinorUnits;
  currency: Currency;
  description: string;
  extra: PaymentSelection['extra'];
}

export function feeOn(
  amount: MinorUnits,
  booking: Booking,
  cardCountry: string | null,
): MinorUnits {
  const rule = cardFeeRule(booking);
  return rule ? cardFee(amount, rule, cardCountry) : 0;
}

/** What an attempt charges before its card is known. */
export function chargeOf({ amount, currency, shownFee: fee }: Attempt): Charge {
  const feeDescription =
    fee > 0 ? `Includes a transaction fee of ${formatMoney(fee, currency)}` : null;
  return { currency, amount, fee, total: amount + fee, feeDescription };
}

/** Stores what a guest is about to pay. Stripe hears nothing until there is a card. */
export async function openAttempt(
  { settings: { stripe }, now }: Context,
  tx: Database,
  guest: GuestCaller,
  booking: Booking,
  { extra, ...purchase }: Purchase,
): Promise<PaymentSelection> {
  if (!stripe) throw cardsUnavailable();
  const place = booking.passengers.find((passenger) => passenger.isViewer);
  const payerName = (place && fullName(place)) || (place?.isLead ? fullName(booking) : guest.email);
  const attempt = {
    ...purchase,
    bookingId: booking.id,
    userId: guest.userId,
    payerId: place?.id,
    payerName,
    orderId: extra?.orderId,
    shownFee: feeOn(purchase.amount, booking, null),
    stripeKey: stripe.publishableKey,
    activeAt: now(),
  };
  const stored = await addAttempt(tx, attempt);

  return {
    transaction: stored.id,
    bookingId: booking.id,
    bookingReference: booking.reference,
    guestName: payerName,
    guestEmail: guest.email,
    ...chargeOf(stored),
    extra,
    stripeKey: stripe.publishableKey,
    stripeJsUrl: stripe.jsUrl ?? null,
  };
}
