import { z } from 'zod';
import { LEDGER_KINDS, LEDGER_PURPOSES } from '../../domain';
import { currencyField, idField, textField } from '../fields';
import { bookingDateField } from '../office-bookings/schemas';
import { amountField, refundSchema } from '../payments/schemas';

const day = z.string().meta({ format: 'date' });

const ledgerLineSchema = z.object({
  id: z.int(),
  kind: z.enum(LEDGER_KINDS),
  towards: z.enum(LEDGER_PURPOSES),
  /** Below zero for money that went out. */
  amount: z.number(),
  /** The card fee that moved with it. */
  fee: z.number(),
  /** An extra may be sold in another currency than the trip. */
  currency: currencyField,
  paidOn: day,
  description: z.string(),
  method: z.string(),
  paidBy: z.string().nullable(),
  isByCard: z.boolean(),
  /** It moved under Stripe's test keys, so no money did. */
  isTest: z.boolean().optional(),
  /** How much of it can still be refunded, without the fee. */
  refundable: z.number(),
  isReversible: z.boolean(),
  isReversed: z.boolean(),
  /** The line that this one takes back. */
  reversesId: z.int().nullable(),
  refunds: z.array(
    refundSchema.pick({
      id: true,
      amount: true,
      fee: true,
      status: true,
      reason: true,
      failure: true,
    }),
  ),
});

const disputeSchema = z.object({
  id: z.string(),
  paymentId: z.int().nullable(),
  amount: z.number(),
  currency: currencyField,
  /** Both in Stripe's own words, such as `fraudulent` and `needs_response`. */
  reason: z.string(),
  status: z.string(),
});

/** The id of a booking's imported voucher, of which it has at most one. */
export const IMPORTED_VOUCHER = 0;

const voucherIdField = z.union([
  z.literal(IMPORTED_VOUCHER),
  z.int().pipe(idField as z.ZodType<number, number>),
]);

export const voucherSchema = z.object({
  id: z.int().optional(),
  /** Of the booking that holds it. */
  reference: z.string(),
  amount: z.number(),
  expires: day.nullable(),
  hasExpired: z.boolean(),
  reason: z.string().nullish(),
});

export const ledgerSchema = z.object({
  currency: currencyField,
  total: z.number(),
  /** Towards the trip. */
  paid: z.number(),
  isCancelled: z.boolean(),
  /** Whether cards now pay real money. */
  hasLiveKeys: z.boolean().optional(),
  /** In the brand's time zone. */
  today: day,
  lines: z.array(ledgerLineSchema),
  disputes: z.array(disputeSchema),
  /** The lead's unspent vouchers in this currency, on any of their bookings. */
  vouchers: z.array(voucherSchema),
  /** Whose share a payment can count for. The lead comes first. */
  payers: z.array(z.object({ id: z.int(), name: z.string() })),
});

export const voucherRequestSchema = z.object({
  /** The reference of the booking that holds the voucher: this one, unless given. */
  from: textField.optional(),
  /** Unless given: the imported one, or else the first to expire, of those that can be used. */
  voucherId: voucherIdField.optional(),
});

export const newVoucherSchema = z.strictObject({
  amount: amountField,
  /** Its last day. Without one, it never expires. */
  expires: bookingDateField.nullish(),
  /** Guests do not see it. */
  reason: textField.nullish(),
});

export const voucherWithdrawalSchema = z.object({ voucherId: voucherIdField });

export const reversalRequestSchema = z.object({
  lineId: idField,
  /** For the activity log. Guests do not see it. */
  reason: textField.nullish(),
});

export type WireLedger = z.infer<typeof ledgerSchema>;
export type WireLedgerLine = z.infer<typeof ledgerLineSchema>;
export type VoucherRequest = z.infer<typeof voucherRequestSchema>;
export type ReversalRequest = z.infer<typeof reversalRequestSchema>;
export type WireVoucher = z.infer<typeof voucherSchema>;
export type NewVoucher = z.infer<typeof newVoucherSchema>;
