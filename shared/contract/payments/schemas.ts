import { z } from 'zod';
import { CARD_PAYMENT_STATES, LEDGER_KINDS, PAYMENT_CHOICES, LEDGER_PURPOSES } from '../../domain';
import { currencyField, dateField, idField, textField } from '../fields';
import { messages } from '../messages';

/** In major units: a number, or text as a person writes it. */
export const amountField = z.union([z.number(), z.string().max(40)], messages.amountUnreadable);

const stripeId = z.string().regex(/^\w{1,255}$/, 'This is not an id that Stripe gave out');

const MAX_SEEN = 1e12;

export const startPaymentSchema = z.object({
  bookingId: idField,
  amount: amountField,
  /** What the payer took `amount` to be. Nothing is charged once it no longer is. */
  choice: z.enum(PAYMENT_CHOICES).optional(),
  /** The booking's `paid_by_viewer` as the payer saw it. Nothing is charged once it has risen. */
  paidByViewer: z.number().min(-MAX_SEEN).max(MAX_SEEN).optional(),
});

export const paymentSelectionSchema = z.object({
  transaction: z.string(),
  bookingId: z.int(),
  bookingReference: z.string(),
  guestFullName: z.string(),
  guestEmailAddress: z.string(),
  /** What the Pay button says, `fee` included. */
  amount: z.number(),
  fee: z.number(),
  feeDescription: z.string().nullable(),
  currencyCode: currencyField,
  currencySymbol: z.string(),
  serviceId: z.int().nullable(),
  serviceOrderId: z.int().nullable(),
  serviceDescription: z.string().nullable(),
  stripeKey: z.string(),
  stripeJsUrl: z.string().optional(),
});

export const selectionResponseSchema = z.object({
  success: z.literal(true),
  data: paymentSelectionSchema,
});

/** @deprecated Use `selectionResponseSchema`. */
export const selectionAnswerSchema = selectionResponseSchema;

/** `type`, `origin` and `cardLocation` may be sent too; the server knows them better. */
export const attemptSchema = z.object({ transaction: z.string().max(100), bookingId: idField });

const consentingSchema = attemptSchema.extend({ acceptedTotal: amountField.optional() });

export const saveIntentSchema = consentingSchema.extend({
  paymentMethodId: stripeId,
  cardHolderName: textField.min(1, messages.fillCardName).optional(),
});

export const saveTokenSchema = consentingSchema.extend({ stripeToken: stripeId });

export const confirmIntentSchema = attemptSchema.extend({ paymentIntentId: stripeId });

export const cardOutcomeSchema = z.object({
  /** True only once the money has been recorded. */
  success: z.boolean(),
  message: z.string(),
  /** The outcome is not known yet: ask `payment-check` until it is. */
  checking: z.boolean(),
  need_confirmation: z.boolean(),
  payment_intent_client_secret: z.string().optional(),
  payment_method_id: z.string().optional(),
  need_fee_consent: z.boolean(),
  /** The fee to consent to or, with `success`, the fee that was charged. */
  fee: z.number().optional(),
  total: z.number().optional(),
});

export const cardPaymentSchema = z.object({
  state: z.enum(CARD_PAYMENT_STATES),
  paid_by: z.string(),
  description: z.string(),
  amount: z.number(),
  currency_code: currencyField,
  service_date_id: z.int().nullable(),
  until: z.string().meta({ format: 'date-time' }).nullable(),
  transaction: z.string().nullable(),
  failure: z.string().nullable(),
  has_no_result: z.boolean().optional(),
});

export const paymentRecordSchema = z.object({
  id: z.int(),
  kind: z.enum(LEDGER_KINDS),
  towards: z.enum(LEDGER_PURPOSES),
  amount: z.number(),
  currency_code: currencyField,
  payment_date: z.string().meta({ format: 'date' }),
  description: z.string(),
  method: z.string(),
  payer_id: z.int().nullable(),
  paid_by: z.string().nullable(),
  /** It moved under Stripe's test keys, so no money did. */
  is_test: z.boolean().optional(),
});

export const idempotencyHeaderSchema = z.looseObject({
  'idempotency-key': z.string().min(1).max(255).optional(),
});

export const receivedPaymentSchema = z.object({
  amount: amountField,
  method: textField.min(1, messages.required).default('Bank transfer'),
  /** Today, unless given. */
  payment_date: dateField.optional(),
  description: textField.nullish(),
  /** The passenger whose share it counts for: the lead, unless given. */
  payer_id: idField.optional(),
});

export const refundRequestSchema = z.object({
  payment_id: idField,
  /** Without the card fee, which goes back in proportion. All that is left, unless given. */
  amount: amountField.optional(),
  reason: textField.nullish(),
});

export const refundSchema = z.object({
  id: z.string(),
  payment_id: z.int(),
  amount: z.number(),
  fee: z.number(),
  currency_code: currencyField,
  status: z.enum(['pending', 'succeeded', 'failed']),
  reason: z.string().nullable(),
  failure: z.string().nullable(),
});

export type WirePaymentSelection = z.infer<typeof paymentSelectionSchema>;
export type WireCardOutcome = z.infer<typeof cardOutcomeSchema>;
export type WireCardPayment = z.infer<typeof cardPaymentSchema>;
export type StartPayment = z.infer<typeof startPaymentSchema>;
export type WirePaymentRecord = z.infer<typeof paymentRecordSchema>;
export type ReceivedPayment = z.infer<typeof receivedPaymentSchema>;
export type RefundRequest = z.infer<typeof refundRequestSchema>;
export type WireRefund = z.infer<typeof refundSchema>;

export const stripeSignatureHeaderSchema = z.looseObject({
  'stripe-signature': z.string().optional(),
});

export const chargeSchema = paymentSelectionSchema.pick({
  currencyCode: true,
  amount: true,
  fee: true,
  feeDescription: true,
});
export type WireCharge = z.infer<typeof chargeSchema>;
