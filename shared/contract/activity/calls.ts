import type { Call } from '../call';

export const listActivityCall = {
  method: 'GET',
  path: '/v2/office/activity',
  allow: ['admin'],
  summary: 'Who did what and when, latest first',
  schemas: (s) => ({ query: s.activityQuerySchema, response: s.dataSchema(s.activityPageSchema) }),
} as const satisfies Call;
