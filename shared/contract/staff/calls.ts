import type { Call } from '../call';

export const createViewAsLinkCall = {
  method: 'POST',
  path: '/v2/office/view-as',
  allow: ['admin', 'clerk'],
  summary: "Make a one-time link to a booking's guest view",
  schemas: (s) => ({ body: s.referenceSchema, response: s.dataSchema(s.viewAsLinkSchema) }),
} as const satisfies Call;

export const createAdminCall = {
  method: 'POST',
  path: '/v2/office/admins',
  allow: ['admin'],
  summary: 'Make an admin or a clerk, with a link to set their password',
  schemas: (s) => ({ body: s.newStaffSchema, response: s.dataSchema(s.adminLinkSchema) }),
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

export const revokeTokenByPostCall = {
  method: 'POST',
  path: '/v2/office/tokens/:id/revocation',
  allow: ['admin'],
  summary: 'Revoke an API token, for a page, which cannot send DELETE',
  schemas: (s) => ({ params: s.idParamsSchema, response: s.doneSchema }),
} as const satisfies Call;

export const listStaffCall = {
  method: 'GET',
  path: '/v2/office/staff',
  allow: ['admin'],
  summary: 'List the staff, with the tokens that each has made',
  schemas: (s) => ({ response: s.dataSchema(s.staffMemberSchema.array()) }),
} as const satisfies Call;

export const inviteStaffCall = {
  method: 'POST',
  path: '/v2/office/staff',
  allow: ['admin'],
  summary: 'Make an admin or a clerk, and mail them a link',
  schemas: (s) => ({ body: s.newStaffSchema, response: s.doneSchema }),
} as const satisfies Call;

export const changeStaffCall = {
  method: 'PUT',
  path: '/v2/office/staff/:email',
  allow: ['admin'],
  summary: 'Disable or enable someone, change their role, or remove their authenticator app',
  schemas: (s) => ({
    params: s.emailBodySchema,
    body: s.staffChangeSchema,
    response: s.dataSchema(s.staffMemberSchema),
  }),
} as const satisfies Call;

export const setStaffPolicyCall = {
  method: 'PUT',
  path: '/v2/office/staff-policy',
  allow: ['admin'],
  summary: 'Require an authenticator app of all staff, or stop doing so',
  schemas: (s) => ({ body: s.staffPolicySchema, response: s.doneSchema }),
} as const satisfies Call;

export const getOwnAccountCall = {
  method: 'GET',
  path: '/v2/office/me',
  allow: ['admin', 'clerk', 'enrolling'],
  summary: 'Whether the caller has an authenticator app, and needs one',
  schemas: (s) => ({ response: s.dataSchema(s.ownAccountSchema) }),
} as const satisfies Call;

export const startAuthenticatorCall = {
  method: 'POST',
  path: '/v2/office/me/authenticator',
  allow: ['admin', 'clerk', 'enrolling'],
  summary: 'Give the secret for a new authenticator app',
  schemas: (s) => ({ response: s.dataSchema(s.authenticatorSetupSchema) }),
} as const satisfies Call;

export const confirmAuthenticatorCall = {
  method: 'POST',
  path: '/v2/office/me/recovery-codes',
  allow: ['admin', 'clerk', 'enrolling'],
  summary: "With the app's code: start asking for it, and give new recovery codes",
  schemas: (s) => ({ body: s.codeBodySchema, response: s.dataSchema(s.recoveryCodesSchema) }),
} as const satisfies Call;
