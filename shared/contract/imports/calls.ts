import type { Call } from '../call';

export const importBookingsCall = {
  method: 'POST',
  path: '/v2/office/imports/bookings',
  allow: ['admin', 'clerk'],
  summary: 'Import bookings from a CSV or XLSX file',
  schemas: (s) => ({
    query: s.bookingImportQuerySchema,
    body: s.importFileSchema,
    response: s.dataSchema(s.bookingImportReportSchema),
    failures: { 400: s.importFailureSchema },
  }),
} as const satisfies Call;

export const importCatalogueCall = {
  method: 'POST',
  path: '/v2/office/imports/catalogue',
  allow: ['admin'],
  summary: 'Import brands, routes, extras, bank accounts, questions and surveys',
  schemas: (s) => ({
    query: s.catalogueImportQuerySchema,
    body: s.catalogueSchema,
    response: s.dataSchema(s.catalogueReportSchema),
  }),
} as const satisfies Call;
