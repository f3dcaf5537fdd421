import type { Call } from '../call';

export const liveReleasesCall = {
  method: 'GET',
  path: '/releases/live.json',
  allow: 'anyone',
  summary: 'The live release of the shell and of each remote; canaries are not shown',
  schemas: (s) => ({ response: s.releaseMapSchema }),
} as const satisfies Call;

export const tabReleasesCall = {
  method: 'GET',
  path: '/releases/for-tab.json',
  allow: 'anyone',
  summary: 'The releases that one tab should load, given its shell, canaries, preview and failures',
  schemas: (s) => ({ query: s.tabQuerySchema, response: s.tabReleasesSchema }),
} as const satisfies Call;

export const reportFailureCall = {
  method: 'POST',
  path: '/releases/failures',
  allow: 'anyone',
  summary: 'Report that a release failed in a browser, as older shells do',
  schemas: (s) => ({ body: s.failureReportSchema, response: s.doneSchema }),
} as const satisfies Call;

export const reportTabCall = {
  method: 'POST',
  path: '/releases/reports',
  allow: 'anyone',
  summary:
    'Report what a tab has mounted, or what has failed in it. Only a session lends it weight',
  schemas: (s) => ({ body: s.tabReportSchema, response: s.doneSchema }),
} as const satisfies Call;

export const offlineFilesCall = {
  method: 'GET',
  path: '/releases/offline.json',
  allow: 'anyone',
  summary: "The files that a browser keeps, so that a guest's pages open with no signal",
  schemas: (s) => ({ response: s.offlineFilesSchema }),
} as const satisfies Call;
