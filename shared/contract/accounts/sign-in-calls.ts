import type { Call } from '../call';

export const signInCall = {
  method: 'POST',
  path: '/v2/gv/login',
  allow: 'anyone',
  summary: 'Sign in',
  schemas: (s) => ({ body: s.loginSchema, response: s.signedInSchema }),
} as const satisfies Call;

export const signOutCall = {
  method: 'POST',
  path: '/v2/gv/logout',
  allow: 'anyone',
  summary: 'Sign out',
  schemas: (s) => ({ body: s.refreshSchema, response: s.doneSchema }),
} as const satisfies Call;

export const endSessionCall = {
  method: 'POST',
  path: '/v2/gv/end-session',
  allow: 'anyone',
  summary: 'Sign out a session whose tokens have been thrown away',
  schemas: (s) => ({ body: s.endSessionSchema, response: s.doneSchema }),
} as const satisfies Call;

export const refreshTokensCall = {
  method: 'POST',
  path: '/refresh-jwt-token',
  allow: 'anyone',
  summary: 'Swap a refresh token for a new pair of tokens',
  schemas: (s) => ({ body: s.refreshSchema, response: s.signedInSchema }),
} as const satisfies Call;

export const forgottenPasswordCall = {
  method: 'POST',
  path: '/v2/forgotten-password',
  allow: 'anyone',
  summary: 'Mail a password link, if the address has an account',
  schemas: (s) => ({ body: s.emailBodySchema, response: s.doneSchema }),
} as const satisfies Call;

export const startViewAsCall = {
  method: 'GET',
  path: '/v2/g/vp/gu/:token',
  allow: 'anyone',
  summary: 'Spend a view-as-guest link',
  schemas: (s) => ({ params: s.viewAsParamsSchema, response: s.dataSchema(s.tokenPairSchema) }),
} as const satisfies Call;
