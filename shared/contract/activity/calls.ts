import type { Call } from '../call';

export const listActivityCall = {
  method: 'GET',
  path: '/v2/office/activity',
  allow: ['admin', 'clerk'],
  summary: 'Who did what and when, latest first',
  schemas: (s) => ({ query: s.activityQuerySchema, response: s.dataSchema(s.activityPageSchema) }),
} as const satisfies Call;

export const listActivityKindsCall = {
  method: 'GET',
  path: '/v2/office/activity-kinds',
  allow: ['admin', 'clerk'],
  summary: 'The actions by which the log can be filtered',
  schemas: (s) => ({ response: s.dataSchema(s.activityKindsSchema) }),
} as const satisfies Call;
