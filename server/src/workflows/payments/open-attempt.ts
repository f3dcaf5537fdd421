import type { ChosenAmount } from '@gangway/shared/contract';
import {
  cardFee,
  cardFeeRule,
  formatMoney,
  fullName,
  t,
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
  booking: Pick<Booking, 'brand' | 'waivesCardFee'>,
  cardCountry: string | null,
): MinorUnits {
  const rule = cardFeeRule(booking);
  return rule ? cardFee(amount, rule, cardCountry) : 0;
}

/** What an attempt charges before its card is known. */
export function chargeOf({ amount, currency, shownFee: fee }: Attempt): Charge {
  const feeDescription =
    fee > 0 ? t('Includes a transaction fee of {fee}', { fee: formatMoney(fee, currency) }) : null;
  return { currency, amount, fee, total: amount + fee, feeDescription };
}

type Cardholder = Pick<Attempt, 'payerId' | 'payerName'> &
  Partial<Pick<Attempt, 'userId' | 'payLinkId' | 'payerEmail' | 'language'>> & { email: string };

/** Stores what someone is about to pay. Stripe hears nothing until there is a card. */
export async function openAttemptFor(
  { settings: { stripe }, now }: Context,
  tx: Database,
  { email, ...cardholder }: Cardholder,
  booking: Pick<Booking, 'id' | 'reference' | 'brand' | 'waivesCardFee'>,
  { extra, ...purchase }: Purchase,
): Promise<PaymentSelection> {
  if (!stripe) throw cardsUnavailable();
  const stored = await addAttempt(tx, {
    ...purchase,
    ...cardholder,
    bookingId: booking.id,
    orderId: extra?.orderId,
    shownFee: feeOn(purchase.amount, booking, null),
    stripeKey: stripe.publishableKey,
    activeAt: now(),
  });
  return {
    transaction: stored.id,
    bookingId: booking.id,
    bookingReference: booking.reference,
    guestName: cardholder.payerName,
    guestEmail: email,
    ...chargeOf(stored),
    extra,
    stripeKey: stripe.publishableKey,
    stripeJsUrl: stripe.jsUrl ?? null,
  };
}

export function openAttempt(
  context: Context,
  tx: Database,
  { userId, email }: GuestCaller,
  booking: Booking,
  purchase: Purchase,
): Promise<PaymentSelection> {
  const place = booking.passengers.find((passenger) => passenger.isViewer);
  const payerName = (place && fullName(place)) || (place?.isLead ? fullName(booking) : email);
  return openAttemptFor(
    context,
    tx,
    { userId, email, payerId: place?.id ?? null, payerName },
    booking,
    purchase,
  );
}
