import type { Call } from '../call';

export const sendWeekMailCall = {
  method: 'POST',
  path: '/v1/send-week-notification1',
  allow: ['admin', 'clerk'],
  summary: "Send a mail to a brand's bookings that depart in one week",
  schemas: (s) => ({ body: s.weekMailSchema, response: s.queuedSchema }),
} as const satisfies Call;

export const getMailBacklogCall = {
  method: 'GET',
  path: '/v2/office/mail-backlog',
  allow: ['admin', 'clerk'],
  summary: 'The mail that is waiting, late or given up',
  schemas: (s) => ({ response: s.dataSchema(s.mailBacklogSchema) }),
} as const satisfies Call;

export const listTemplatesCall = {
  method: 'GET',
  path: '/v1/notifications',
  allow: ['admin'],
  summary: "List every mail's default wording and overrides, with its placeholders",
  schemas: (s) => ({
    query: s.templatesQuerySchema,
    response: s.dataSchema(s.listedTemplateSchema.array()),
  }),
} as const satisfies Call;

export const getOverrideCall = {
  method: 'GET',
  path: '/v1/notifications/:id',
  allow: ['admin'],
  summary: 'Read an override',
  schemas: (s) => ({ params: s.idParamsSchema, response: s.dataSchema(s.listedTemplateSchema) }),
} as const satisfies Call;

export const createOverrideCall = {
  method: 'POST',
  path: '/v1/notifications',
  allow: ['admin'],
  summary: "Override a mail's wording, for one brand or for all",
  schemas: (s) => ({
    body: s.templateOverrideSchema,
    response: s.dataSchema(s.listedTemplateSchema),
  }),
} as const satisfies Call;

export const replaceOverrideCall = {
  method: 'PUT',
  path: '/v1/notifications/:id',
  allow: ['admin'],
  summary: 'Replace an override',
  schemas: (s) => ({
    params: s.idParamsSchema,
    body: s.templateOverrideSchema,
    response: s.dataSchema(s.listedTemplateSchema),
  }),
} as const satisfies Call;

export const deleteOverrideCall = {
  method: 'DELETE',
  path: '/v1/notifications/:id',
  allow: ['admin'],
  summary: 'Remove an override',
  schemas: (s) => ({ params: s.idParamsSchema, response: s.doneSchema }),
} as const satisfies Call;

export const deleteOverrideByPostCall = {
  method: 'POST',
  path: '/v1/notifications/:id/removal',
  allow: ['admin'],
  summary: 'Remove an override, for a page, which cannot send DELETE',
  schemas: (s) => ({ params: s.idParamsSchema, response: s.doneSchema }),
} as const satisfies Call;

export const previewWordingCall = {
  method: 'POST',
  path: '/v1/notifications/preview',
  allow: ['admin'],
  summary: 'Check a wording, and fill it with examples',
  schemas: (s) => ({
    body: s.templateOverrideSchema,
    response: s.dataSchema(s.wordingPreviewSchema),
  }),
} as const satisfies Call;

export const testWordingCall = {
  method: 'POST',
  path: '/v1/notifications/test',
  allow: ['admin'],
  summary: 'Mail a wording, filled with examples, to the admin who asks',
  schemas: (s) => ({ body: s.templateOverrideSchema, response: s.doneSchema }),
} as const satisfies Call;
