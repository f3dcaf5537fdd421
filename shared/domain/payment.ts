import type { PlainDate } from './dates';
import type { Currency, MinorUnits } from './money';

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

/** How a submitted card stands, short of having been refused. */
export type CardOutcome =
  | { kind: 'paid'; fee: MinorUnits }
  | { kind: 'checking' }
  | { kind: 'authenticate'; clientSecret: string; paymentMethodId: string }
  | { kind: 'fee-consent'; fee: MinorUnits; total: MinorUnits };

/**
 * `opening` was paid before the booking was imported. `reversal` undoes a mistake, or a refund that
 * failed. `chargeback` is a dispute that the cardholder won.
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
}
