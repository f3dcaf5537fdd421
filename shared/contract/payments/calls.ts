import type { Call } from '../call';

/** An admin who is viewing as a guest cannot pay. */
export const startPaymentCall = {
  method: 'POST',
  path: '/v2/payment-stripe',
  allow: ['guest'],
  summary: 'Start a card payment towards the trip',
  schemas: (s) => ({ body: s.startPaymentSchema, response: s.selectionResponseSchema }),
} as const satisfies Call;

export const getChargeCall = {
  method: 'POST',
  path: '/v2/gv/payment-charge',
  allow: ['guest'],
  summary: 'What a payment that has been started will charge',
  schemas: (s) => ({ body: s.attemptSchema, response: s.dataSchema(s.chargeSchema) }),
} as const satisfies Call;

/** This and the next three fail with one of `CARD_FAILURES` when nothing was charged. */
export const payByCardCall = {
  method: 'POST',
  path: '/v2/gv/payment-intent-save',
  allow: ['guest'],
  summary: 'Pay with a card',
  schemas: (s) => ({ body: s.saveIntentSchema, response: s.dataSchema(s.cardOutcomeSchema) }),
} as const satisfies Call;

export const payByCardTokenCall = {
  method: 'POST',
  path: '/v2/gv/payment-save',
  allow: ['guest'],
  summary: 'Pay with a card token',
  schemas: (s) => ({ body: s.saveTokenSchema, response: s.dataSchema(s.cardOutcomeSchema) }),
} as const satisfies Call;

export const confirmPaymentCall = {
  method: 'POST',
  path: '/v2/gv/payment-intent-confirm',
  allow: ['guest'],
  summary: 'Finish a payment after 3D Secure',
  schemas: (s) => ({ body: s.confirmIntentSchema, response: s.dataSchema(s.cardOutcomeSchema) }),
} as const satisfies Call;

export const checkPaymentCall = {
  method: 'POST',
  path: '/v2/gv/payment-check',
  allow: ['guest'],
  summary: 'Find out how a payment has ended',
  schemas: (s) => ({ body: s.attemptSchema, response: s.dataSchema(s.cardOutcomeSchema) }),
} as const satisfies Call;

export const releasePaymentCall = {
  method: 'POST',
  path: '/v2/gv/payment-release',
  allow: ['guest'],
  summary:
    'Back out of a payment, freeing its seats or its part of the balance, or dismiss its failure',
  schemas: (s) => ({ body: s.attemptSchema, response: s.doneSchema }),
} as const satisfies Call;

export const listPaymentsCall = {
  method: 'GET',
  path: '/v1/bookings/:id/bookingpayments',
  allow: ['guest', 'admin-view'],
  summary: "A booking's payments, fees and refunds, with who paid",
  schemas: (s) => ({
    params: s.idParamsSchema,
    response: s.dataSchema(s.paymentRecordSchema.array()),
  }),
} as const satisfies Call;

export const downloadReceiptCall = {
  method: 'GET',
  path: '/v1/pdf-receipt/:reference',
  allow: ['guest', 'admin-view'],
  summary: "A booking's receipt, as a PDF",
  schemas: (s) => ({ params: s.referenceSchema, response: s.fileResponse('pdf') }),
} as const satisfies Call;

export const stripeWebhookCall = {
  method: 'POST',
  path: '/v2/stripe/webhook',
  allow: 'anyone',
  summary: 'Events from Stripe, which must be signed',
  schemas: (s) => ({ headers: s.stripeSignatureHeaderSchema, response: s.doneSchema }),
} as const satisfies Call;
