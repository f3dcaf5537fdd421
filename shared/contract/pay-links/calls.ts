import type { Call } from '../call';

export const createPayLinkCall = {
  method: 'POST',
  path: '/v2/gv/pay-link',
  allow: ['guest'],
  summary: 'Make a link with which anyone can pay an amount',
  schemas: (s) => ({
    headers: s.idempotencyHeaderSchema,
    body: s.newPayLinkSchema.extend({ bookingId: s.idField }),
    response: s.dataSchema(s.payLinkSchema),
  }),
} as const satisfies Call;

export const listPayLinksCall = {
  method: 'GET',
  path: '/v2/gv/booking/:reference/pay-links',
  allow: ['guest'],
  summary: 'The links that the guest made or that count for them; for the lead, all',
  schemas: (s) => ({ params: s.referenceSchema, response: s.dataSchema(s.payLinkSchema.array()) }),
} as const satisfies Call;

export const withdrawPayLinkCall = {
  method: 'POST',
  path: '/v2/gv/booking/:reference/withdrawn-pay-links',
  allow: ['guest'],
  summary: 'Withdraw one of those links',
  schemas: (s) => ({ params: s.referenceSchema, body: s.idParamsSchema, response: s.doneSchema }),
} as const satisfies Call;

export const createOfficePayLinkCall = {
  method: 'POST',
  path: '/v2/office/bookings/:reference/pay-links',
  allow: ['admin', 'clerk'],
  summary: 'Make a link with which anyone can pay an amount',
  schemas: (s) => ({
    params: s.referenceSchema,
    headers: s.idempotencyHeaderSchema,
    body: s.newPayLinkSchema,
    response: s.dataSchema(s.payLinkSchema),
  }),
} as const satisfies Call;

export const listOfficePayLinksCall = {
  method: 'GET',
  path: '/v2/office/bookings/:reference/pay-links',
  allow: ['admin', 'clerk'],
  summary: "A booking's pay links",
  schemas: (s) => ({ params: s.referenceSchema, response: s.dataSchema(s.payLinkSchema.array()) }),
} as const satisfies Call;

export const withdrawOfficePayLinkCall = {
  method: 'POST',
  path: '/v2/office/bookings/:reference/withdrawn-pay-links',
  allow: ['admin', 'clerk'],
  summary: 'Withdraw a pay link',
  schemas: (s) => ({ params: s.referenceSchema, body: s.idParamsSchema, response: s.doneSchema }),
} as const satisfies Call;

export const openPayLinkCall = {
  method: 'POST',
  path: '/v2/pay-link',
  allow: 'anyone',
  summary: 'What a pay link is for, and whether it can be paid',
  schemas: (s) => ({ body: s.payLinkCodeSchema, response: s.dataSchema(s.payLinkViewSchema) }),
} as const satisfies Call;

export const startLinkPaymentCall = {
  method: 'POST',
  path: '/v2/pay-link/payment-stripe',
  allow: 'anyone',
  summary: 'Start a card payment by a link',
  schemas: (s) => ({ body: s.linkPayerSchema, response: s.selectionResponseSchema }),
} as const satisfies Call;

/** This and the next three work as a guest's do. The `transaction` is all that names the payer. */
export const payByLinkCall = {
  method: 'POST',
  path: '/v2/pay-link/payment-intent-save',
  allow: 'anyone',
  summary: 'Pay a link with a card',
  schemas: (s) => ({ body: s.saveIntentSchema, response: s.dataSchema(s.cardOutcomeSchema) }),
} as const satisfies Call;

export const confirmLinkPaymentCall = {
  method: 'POST',
  path: '/v2/pay-link/payment-intent-confirm',
  allow: 'anyone',
  summary: 'Finish a payment by a link after 3D Secure',
  schemas: (s) => ({ body: s.confirmIntentSchema, response: s.dataSchema(s.cardOutcomeSchema) }),
} as const satisfies Call;

export const checkLinkPaymentCall = {
  method: 'POST',
  path: '/v2/pay-link/payment-check',
  allow: 'anyone',
  summary: 'Find out how a payment by a link has ended',
  schemas: (s) => ({ body: s.attemptSchema, response: s.dataSchema(s.cardOutcomeSchema) }),
} as const satisfies Call;

export const releaseLinkPaymentCall = {
  method: 'POST',
  path: '/v2/pay-link/payment-release',
  allow: 'anyone',
  summary: 'Back out of a payment by a link',
  schemas: (s) => ({ body: s.attemptSchema, response: s.doneSchema }),
} as const satisfies Call;
