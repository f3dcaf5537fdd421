import type { Call } from '../call';

export const changePasswordCall = {
  method: 'POST',
  path: '/v2/user/change-password',
  allow: ['guest'],
  summary: 'Change the password, and end the other sessions',
  schemas: (s) => ({ body: s.changePasswordSchema, response: s.passwordChangedSchema }),
} as const satisfies Call;

export const changeEmailCall = {
  method: 'POST',
  path: '/v2/user/change-email',
  allow: ['guest'],
  summary: 'Mail a new address the link that confirms it',
  schemas: (s) => ({ body: s.changeEmailSchema, response: s.doneSchema }),
} as const satisfies Call;

export const chooseLanguageCall = {
  method: 'PUT',
  path: '/v2/gv/language',
  allow: ['guest'],
  summary: "Choose the language of the guest's pages and mail",
  schemas: (s) => ({ body: s.languageChoiceSchema, response: s.doneSchema }),
} as const satisfies Call;

export const getUserCall = {
  method: 'GET',
  path: '/v1/user-info/:email',
  allow: ['guest', 'admin-view', 'admin', 'clerk', 'contractor'],
  summary: 'Read an account',
  schemas: (s) => ({ params: s.emailBodySchema, response: s.dataSchema(s.userInfoSchema) }),
} as const satisfies Call;

export const userActiveCall = {
  method: 'POST',
  path: '/v1/user-active',
  allow: ['guest', 'admin-view', 'admin', 'clerk', 'contractor'],
  summary: 'Whether an account has set its password',
  schemas: (s) => ({ body: s.emailBodySchema, response: s.userActiveSchema }),
} as const satisfies Call;

export const userLastLoginCall = {
  method: 'POST',
  path: '/v1/user-last-login',
  allow: ['guest', 'admin-view', 'admin', 'clerk', 'contractor'],
  summary: 'As text: -1 for no account, 0 if it has never signed in, 1 if it has',
  schemas: (s) => ({ body: s.emailBodySchema, response: s.plainTextResponse }),
} as const satisfies Call;
