import type { Call } from '../call';

export const findPersonCall = {
  method: 'POST',
  path: '/v2/office/people/search',
  allow: ['admin'],
  summary: 'Find a guest, a passenger or the payer of a link',
  schemas: (s) => ({ body: s.personSchema, response: s.dataSchema(s.foundPersonSchema) }),
} as const satisfies Call;

export const exportPersonCall = {
  method: 'POST',
  path: '/v2/office/people/exports',
  allow: ['admin'],
  summary: "All that is held on one person, without their companions'",
  schemas: (s) => ({ body: s.personSchema, response: s.dataSchema(s.personalDataSchema) }),
} as const satisfies Call;

export const erasePersonCall = {
  method: 'POST',
  path: '/v2/office/people/erasures',
  allow: ['admin'],
  summary: 'Erase one person for good, and keep the ledger',
  schemas: (s) => ({ body: s.erasureSchema, response: s.doneSchema }),
} as const satisfies Call;
