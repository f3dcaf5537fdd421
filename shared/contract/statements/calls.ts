import type { Call } from '../call';

export const importStatementCall = {
  method: 'POST',
  path: '/v2/office/statements',
  allow: ['admin', 'clerk'],
  summary: 'Read a bank statement, and record its sure matches',
  schemas: (s) => ({
    query: s.statementQuerySchema,
    body: s.importFileSchema,
    response: s.dataSchema(s.statementReportSchema),
    failures: { 400: s.statementFailureSchema },
  }),
} as const satisfies Call;

export const listCreditsCall = {
  method: 'GET',
  path: '/v2/office/credits',
  allow: ['admin', 'clerk'],
  summary: 'The transfers that wait for review, with suggestions',
  schemas: (s) => ({ query: s.creditsQuerySchema, response: s.dataSchema(s.creditListSchema) }),
} as const satisfies Call;

export const decideCreditCall = {
  method: 'POST',
  path: '/v2/office/credits/:id/decisions',
  allow: ['admin', 'clerk'],
  summary: 'Assign, split, match or ignore a transfer, or undo that',
  schemas: (s) => ({
    params: s.idParamsSchema,
    body: s.creditDecisionSchema,
    response: s.doneSchema,
  }),
} as const satisfies Call;
