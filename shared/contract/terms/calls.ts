import type { Call } from '../call';

export const getTermsCall = {
  method: 'GET',
  path: '/v2/gv/booking/:reference/terms',
  allow: ['guest', 'admin-view'],
  summary: "The brand's terms, and who on the booking has accepted them",
  schemas: (s) => ({ params: s.referenceSchema, response: s.dataSchema(s.termsViewSchema) }),
} as const satisfies Call;

export const acceptTermsCall = {
  method: 'POST',
  path: '/v2/gv/booking/:reference/acceptances',
  allow: ['guest'],
  summary: "Accept terms for oneself, or as a child's guardian",
  schemas: (s) => ({
    params: s.referenceSchema,
    body: s.signatureSchema,
    response: s.dataSchema(s.termsViewSchema),
  }),
} as const satisfies Call;

export const downloadAcceptanceCall = {
  method: 'GET',
  path: '/v2/gv/booking/:reference/acceptances/:id',
  allow: ['guest', 'admin-view'],
  summary: 'The record of an acceptance, as a PDF',
  schemas: (s) => ({
    params: s.referenceSchema.extend({ id: s.idField }),
    response: s.fileResponse('pdf'),
  }),
} as const satisfies Call;

export const createTermsLinkCall = {
  method: 'POST',
  path: '/v2/gv/booking/:reference/terms-links',
  allow: ['guest'],
  summary: 'For the lead: a link with which an adult who has no account accepts',
  schemas: (s) => ({
    params: s.referenceSchema,
    body: s.termsLinkRequestSchema,
    response: s.dataSchema(s.termsLinkSchema),
  }),
} as const satisfies Call;

export const openTermsLinkCall = {
  method: 'POST',
  path: '/v2/terms-link',
  allow: 'anyone',
  summary: 'What a terms link asks its holder to accept',
  schemas: (s) => ({
    body: s.termsCodeSchema,
    response: s.dataSchema(
      s.termsViewSchema.extend({ brand: s.brandLookSchema, trip: s.textField }),
    ),
  }),
} as const satisfies Call;

export const acceptByLinkCall = {
  method: 'POST',
  path: '/v2/terms-link/acceptances',
  allow: 'anyone',
  summary: 'Accept terms with a link',
  schemas: (s) => ({
    body: s.signatureSchema.extend(s.termsCodeSchema.shape),
    response: s.dataSchema(s.termsViewSchema),
  }),
} as const satisfies Call;

export const listAcceptancesCall = {
  method: 'GET',
  path: '/v2/office/bookings/:reference/acceptances',
  allow: ['admin', 'clerk'],
  summary: 'Every acceptance of terms on a booking, latest first',
  schemas: (s) => ({
    params: s.referenceSchema,
    response: s.dataSchema(s.acceptanceSchema.array()),
  }),
} as const satisfies Call;

export const downloadOfficeAcceptanceCall = {
  method: 'GET',
  path: '/v2/office/acceptances/:id',
  allow: ['admin', 'clerk'],
  summary: 'The record of an acceptance, as a PDF',
  schemas: (s) => ({ params: s.idParamsSchema, response: s.fileResponse('pdf') }),
} as const satisfies Call;
