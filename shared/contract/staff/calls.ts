import type { Call } from '../call';

export const createViewAsLinkCall = {
  method: 'POST',
  path: '/v2/office/view-as',
  allow: ['admin'],
  summary: "Make a one-time link to a booking's guest view",
  schemas: (s) => ({ body: s.referenceSchema, response: s.dataSchema(s.viewAsLinkSchema) }),
} as const satisfies Call;

export const createAdminCall = {
  method: 'POST',
  path: '/v2/office/admins',
  allow: ['admin'],
  summary: 'Make an admin, with a link to set their password',
  schemas: (s) => ({ body: s.emailBodySchema, response: s.dataSchema(s.adminLinkSchema) }),
} as const satisfies Call;

export const createTokenCall = {
  method: 'POST',
  path: '/v2/office/tokens',
  allow: ['admin'],
  summary: 'Make an API token',
  schemas: (s) => ({ body: s.tokenRequestSchema, response: s.dataSchema(s.newTokenSchema) }),
} as const satisfies Call;

export const listTokensCall = {
  method: 'GET',
  path: '/v2/office/tokens',
  allow: ['admin'],
  summary: 'List the API tokens',
  schemas: (s) => ({ response: s.dataSchema(s.listedTokenSchema.array()) }),
} as const satisfies Call;

export const revokeTokenCall = {
  method: 'DELETE',
  path: '/v2/office/tokens/:id',
  allow: ['admin'],
  summary: 'Revoke an API token',
  schemas: (s) => ({ params: s.idParamsSchema, response: s.doneSchema }),
} as const satisfies Call;
