import type { Call } from '../call';

export const getFiguresCall = {
  method: 'GET',
  path: '/v2/office/figures',
  allow: ['admin', 'clerk'],
  summary: 'What came in, what is outstanding and what is late, in each currency',
  schemas: (s) => ({ query: s.periodSchema, response: s.dataSchema(s.figuresSchema.array()) }),
} as const satisfies Call;

export const ledgerCsvCall = {
  method: 'GET',
  path: '/v2/office/ledger.csv',
  allow: ['admin', 'clerk'],
  summary: 'Every ledger line that was entered in a period, as CSV',
  schemas: (s) => ({ query: s.periodSchema, response: s.fileResponse('csv') }),
} as const satisfies Call;

export const ledgerXlsxCall = {
  method: 'GET',
  path: '/v2/office/ledger.xlsx',
  allow: ['admin', 'clerk'],
  summary: 'Every ledger line that was entered in a period, with totals, as XLSX',
  schemas: (s) => ({ query: s.periodSchema, response: s.fileResponse('xlsx') }),
} as const satisfies Call;
