import type { Call } from '../call';

export const getLedgerCall = {
  method: 'GET',
  path: '/v2/office/bookings/:reference/ledger',
  allow: ['admin', 'clerk'],
  summary: "A booking's balance and ledger, with its refunds, disputes and vouchers",
  schemas: (s) => ({ params: s.referenceSchema, response: s.dataSchema(s.ledgerSchema) }),
} as const satisfies Call;

export const listLedgerLinesCall = {
  method: 'GET',
  path: '/v2/office/bookings/:reference/payments',
  allow: ['admin', 'clerk'],
  summary: "A booking's ledger",
  schemas: (s) => ({
    params: s.referenceSchema,
    response: s.dataSchema(s.paymentRecordSchema.array()),
  }),
} as const satisfies Call;

export const receivePaymentCall = {
  method: 'POST',
  path: '/v2/office/bookings/:reference/payments',
  allow: ['admin', 'clerk'],
  summary: 'Record money received, such as a bank transfer',
  schemas: (s) => ({
    params: s.referenceSchema,
    headers: s.idempotencyHeaderSchema,
    body: s.receivedPaymentSchema,
    response: s.dataSchema(s.paymentRecordSchema),
  }),
} as const satisfies Call;

export const listRefundsCall = {
  method: 'GET',
  path: '/v2/office/bookings/:reference/refunds',
  allow: ['admin', 'clerk'],
  summary: "A booking's refunds, pending and failed ones included",
  schemas: (s) => ({ params: s.referenceSchema, response: s.dataSchema(s.refundSchema.array()) }),
} as const satisfies Call;

export const refundPaymentCall = {
  method: 'POST',
  path: '/v2/office/bookings/:reference/refunds',
  allow: ['admin'],
  summary: 'Refund a payment, in full or in part; needs an Idempotency-Key',
  schemas: (s) => ({
    params: s.referenceSchema,
    headers: s.idempotencyHeaderSchema,
    body: s.refundRequestSchema,
    response: s.dataSchema(s.refundSchema),
  }),
} as const satisfies Call;

export const issueVoucherCall = {
  method: 'POST',
  path: '/v2/office/bookings/:reference/issued-vouchers',
  allow: ['admin', 'clerk'],
  summary: "Issue a voucher to this booking's lead",
  schemas: (s) => ({
    params: s.referenceSchema,
    headers: s.idempotencyHeaderSchema,
    body: s.newVoucherSchema,
    response: s.dataSchema(s.voucherSchema),
  }),
} as const satisfies Call;

export const withdrawVoucherCall = {
  method: 'POST',
  path: '/v2/office/bookings/:reference/withdrawn-vouchers',
  allow: ['admin', 'clerk'],
  summary: "Take back one of this booking's vouchers that has not been applied",
  schemas: (s) => ({
    params: s.referenceSchema,
    body: s.voucherWithdrawalSchema,
    response: s.doneSchema,
  }),
} as const satisfies Call;

export const applyVoucherCall = {
  method: 'POST',
  path: '/v2/office/bookings/:reference/vouchers',
  allow: ['admin', 'clerk'],
  summary: "Apply one of the lead's vouchers to this booking",
  schemas: (s) => ({
    params: s.referenceSchema,
    headers: s.idempotencyHeaderSchema,
    body: s.voucherRequestSchema,
    response: s.dataSchema(s.paymentRecordSchema),
  }),
} as const satisfies Call;

export const reverseLineCall = {
  method: 'POST',
  path: '/v2/office/bookings/:reference/reversals',
  allow: ['admin'],
  summary: 'Take back a ledger line that was entered by mistake',
  schemas: (s) => ({
    params: s.referenceSchema,
    headers: s.idempotencyHeaderSchema,
    body: s.reversalRequestSchema,
    response: s.dataSchema(s.paymentRecordSchema),
  }),
} as const satisfies Call;
