import type { Currency } from './currencies';
import type { PlainDate } from './dates';
import type { MinorUnits } from './money';

/** What a guest is about to pay by card. The server has set every figure. */
export interface PaymentSelection {
  /** Names the attempt in every later call. */
  transaction: string;
  bookingId: number;
  bookingReference: string;
  guestName: string;
  guestEmail: string;
  currency: Currency;
  amount: MinorUnits;
  /** The fee that is certain before the card is known. */
  fee: MinorUnits;
  /** What the Pay button says: the amount and that fee. */
  total: MinorUnits;
  feeDescription: string | null;
  /** Null when the payment is towards the trip. */
  extra: { id: number; orderId: number; description: string } | null;
  stripeKey: string;
  /** Where to load Stripe.js from, when that is not Stripe. */
  stripeJsUrl: string | null;
}

/** The figures of a selection. */
export type Charge = Pick<
  PaymentSelection,
  'currency' | 'amount' | 'fee' | 'total' | 'feeDescription'
>;

/** How a submitted card stands, short of having been refused. */
export type CardOutcome =
  | { kind: 'paid'; fee: MinorUnits }
  | { kind: 'checking' }
  | { kind: 'authenticate'; clientSecret: string; paymentMethodId: string }
  | { kind: 'fee-consent'; fee: MinorUnits; total: MinorUnits };

/**
 * - `checking`: the bank has not answered
 * - `authenticating`: it waits for its payer to pass 3D Secure
 * - `failed`: it came to nothing after its payer had stopped waiting, and they have not seen that
 */
export const CARD_PAYMENT_STATES = ['checking', 'authenticating', 'failed'] as const;

/** A card payment that a booking's pages must speak of. Only its payer is given a failed one. */
export interface CardPayment {
  state: (typeof CARD_PAYMENT_STATES)[number];
  payerName: string;
  description: string;
  amount: MinorUnits;
  currency: Currency;
  /** The `dateId` of its extra. Null when it is towards the trip. */
  extraDateId: number | null;
  /** The instant at which an `authenticating` one lapses. */
  until: string | null;
  /** Null unless it is the viewer's own. */
  transaction: string | null;
  failure: string | null;
  /** It counts as failed only because Stripe cannot say what became of it. */
  hasNoResult?: boolean;
}

/** The card payments that may yet be charged. */
export function cardsUnderWay(booking: { cardPayments?: CardPayment[] }): CardPayment[] {
  return booking.cardPayments?.filter(({ state }) => state !== 'failed') ?? [];
}

/**
 * `opening` was paid before the booking was imported. `reversal` undoes a mistake, a refund that
 * failed, or a chargeback that was overturned. `chargeback` is a dispute that the cardholder won.
 */
export const LEDGER_KINDS = [
  'opening',
  'payment',
  'voucher',
  'refund',
  'reversal',
  'chargeback',
] as const;

/** Only money towards the trip changes the balance. */
export const LEDGER_PURPOSES = ['trip', 'fee', 'extra'] as const;

/** One line of a booking's payment history. */
export interface PaymentRecord {
  id: number;
  kind: (typeof LEDGER_KINDS)[number];
  towards: (typeof LEDGER_PURPOSES)[number];
  /** Below zero for what goes off the booking. */
  amount: MinorUnits;
  currency: Currency;
  paidOn: PlainDate;
  description: string;
  method: string;
  payerId: number | null;
  payerName: string | null;
  /** It moved under Stripe's test keys, so no money did. */
  isTest?: boolean;
}
