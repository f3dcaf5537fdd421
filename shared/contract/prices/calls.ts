import type { Call } from '../call';

export const addPriceLineCall = {
  method: 'POST',
  path: '/v2/office/bookings/:reference/price-lines',
  allow: ['admin', 'clerk'],
  summary: 'Add a discount, an upgrade or a correction to the price',
  schemas: (s) => ({
    params: s.referenceSchema,
    headers: s.idempotencyHeaderSchema,
    body: s.newPriceLineSchema,
    response: s.doneSchema,
  }),
} as const satisfies Call;

export const removePriceLineCall = {
  method: 'POST',
  path: '/v2/office/bookings/:reference/removed-price-lines',
  allow: ['admin', 'clerk'],
  summary: 'Take a line off the price',
  schemas: (s) => ({
    params: s.referenceSchema,
    body: s.priceLineRemovalSchema,
    response: s.doneSchema,
  }),
} as const satisfies Call;

export const setInstalmentsCall = {
  method: 'PUT',
  path: '/v2/office/bookings/:reference/instalments',
  allow: ['admin', 'clerk'],
  summary: 'Split the balance into dated instalments, or with one, join it again',
  schemas: (s) => ({
    params: s.referenceSchema,
    body: s.newInstalmentsSchema,
    response: s.bookingChangedSchema,
  }),
} as const satisfies Call;

export const setSharesAsOfficeCall = {
  method: 'PUT',
  path: '/v2/office/bookings/:reference/shares',
  allow: ['admin', 'clerk'],
  summary: "Set each passenger's share of the total",
  schemas: (s) => ({ params: s.referenceSchema, body: s.newSharesSchema, response: s.doneSchema }),
} as const satisfies Call;

export const setSharesCall = {
  method: 'PUT',
  path: '/v2/gv/booking/:reference/shares',
  allow: ['guest'],
  summary: "Set each passenger's share of the total (lead only)",
  schemas: (s) => ({ params: s.referenceSchema, body: s.newSharesSchema, response: s.doneSchema }),
} as const satisfies Call;
