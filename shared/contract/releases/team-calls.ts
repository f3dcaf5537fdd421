import type { Call } from '../call';

export const listReleasesCall = {
  method: 'GET',
  path: '/v2/releases',
  allow: ['admin', 'deployer'],
  summary: 'What is live, who did what, and the failures that browsers reported',
  schemas: (s) => ({
    query: s.remoteParamsSchema.partial(),
    response: s.dataSchema(s.remoteReportSchema.array()),
  }),
} as const satisfies Call;

export const deployCall = {
  method: 'POST',
  path: '/v2/releases/:remote',
  allow: ['admin', 'deployer'],
  summary: 'Upload a build, and make it live, a canary or a preview',
  schemas: (s) => ({
    params: s.remoteParamsSchema,
    body: s.deploySchema,
    response: s.dataSchema(s.releaseOutcomeSchema),
  }),
} as const satisfies Call;

export const promoteCall = {
  method: 'POST',
  path: '/v2/releases/:remote/promote',
  allow: ['admin', 'deployer'],
  summary: 'Make a stored release live for everyone',
  schemas: (s) => ({
    params: s.remoteParamsSchema,
    body: s.promoteSchema,
    response: s.dataSchema(s.releaseOutcomeSchema),
  }),
} as const satisfies Call;

export const rollBackCall = {
  method: 'POST',
  path: '/v2/releases/:remote/rollback',
  allow: ['admin', 'deployer'],
  summary: 'End the canary, or return to an earlier release',
  schemas: (s) => ({
    params: s.remoteParamsSchema,
    body: s.rollbackSchema,
    response: s.dataSchema(s.releaseOutcomeSchema),
  }),
} as const satisfies Call;

export const withdrawCall = {
  method: 'POST',
  path: '/v2/releases/:remote/withdraw',
  allow: ['admin', 'deployer'],
  summary: "Take an added remote's pages and menu entries away",
  schemas: (s) => ({
    params: s.remoteParamsSchema,
    response: s.dataSchema(s.releaseOutcomeSchema),
  }),
} as const satisfies Call;
