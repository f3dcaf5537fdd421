import type { Call } from '../call';

export const healthCall = {
  method: 'GET',
  path: '/healthz',
  allow: 'anyone',
  summary: 'Answers 200 while the portal can serve guests and save what they enter',
  schemas: (s) => ({ response: s.healthSchema }),
} as const satisfies Call;

export const metricsCall = {
  method: 'GET',
  path: '/metrics',
  allow: ['admin'],
  summary: 'Figures for Prometheus',
  schemas: (s) => ({ response: s.plainTextResponse }),
} as const satisfies Call;
