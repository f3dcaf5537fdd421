import type { Call } from '../call';

/** A POST, to keep the link's code out of a proxy's log of addresses. */
export const lookUpPasswordLinkCall = {
  method: 'POST',
  path: '/v2/password-link',
  allow: 'anyone',
  summary: 'The account that a mailed password link is for, or null if the link is dead',
  schemas: (s) => ({
    body: s.passwordLinkSchema,
    response: s.dataSchema(s.linkAccountSchema.nullable()),
  }),
} as const satisfies Call;

export const resetPasswordCall = {
  method: 'POST',
  path: '/reset-password',
  allow: 'anyone',
  summary: 'Set a password with a mailed link, and sign in',
  schemas: (s) => ({ body: s.resetPasswordSchema, response: s.signedInSchema }),
} as const satisfies Call;

export const lookUpEmailLinkCall = {
  method: 'POST',
  path: '/v2/user/email-link',
  allow: 'anyone',
  summary: 'The address that a mailed link would confirm, or null if the link is dead',
  schemas: (s) => ({
    body: s.confirmEmailSchema,
    response: s.dataSchema(s.linkAccountSchema.nullable()),
  }),
} as const satisfies Call;

export const confirmEmailCall = {
  method: 'POST',
  path: '/v2/user/confirm-email',
  allow: 'anyone',
  summary: 'Confirm a new address with its mailed link',
  schemas: (s) => ({ body: s.confirmEmailSchema, response: s.doneSchema }),
} as const satisfies Call;

export const requestSignInLinkCall = {
  method: 'POST',
  path: '/v2/gv/sign-in-link',
  allow: 'anyone',
  summary: "Mail a link that signs a guest in, if the address is a guest's",
  schemas: (s) => ({ body: s.signInLinkRequestSchema, response: s.doneSchema }),
} as const satisfies Call;

export const lookUpSignInLinkCall = {
  method: 'POST',
  path: '/v2/gv/sign-in-link/account',
  allow: 'anyone',
  summary: 'The account that a sign-in link is for, or null if the link is dead',
  schemas: (s) => ({
    body: s.confirmEmailSchema,
    response: s.dataSchema(s.linkAccountSchema.nullable()),
  }),
} as const satisfies Call;

export const signInByLinkCall = {
  method: 'POST',
  path: '/v2/gv/sign-in-link/session',
  allow: 'anyone',
  summary: 'Spend a sign-in link',
  schemas: (s) => ({ body: s.confirmEmailSchema, response: s.signedInSchema }),
} as const satisfies Call;
