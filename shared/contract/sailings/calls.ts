import type { Call } from '../call';

export const changeSailingCall = {
  method: 'PUT',
  path: '/v2/office/departures/:id',
  allow: ['admin', 'clerk'],
  summary: 'Change the date, times or places of one sailing. Due dates stay, and nobody is mailed.',
  schemas: (s) => ({
    params: s.idParamsSchema,
    body: s.sailingChangeSchema,
    response: s.bookingChangedSchema,
  }),
} as const satisfies Call;

export const getFlotillaCall = {
  method: 'GET',
  path: '/v2/office/departures/:id/flotilla',
  allow: ['admin', 'clerk'],
  summary: 'The departures of the same route and day, with who would get a notice',
  schemas: (s) => ({
    params: s.idParamsSchema,
    response: s.dataSchema(s.flotillaBoatSchema.array()),
  }),
} as const satisfies Call;

export const sendNoticeCall = {
  method: 'POST',
  path: '/v2/office/notices',
  allow: ['admin', 'clerk'],
  summary: "Mail some sailings' guests, and pin it on their trip home",
  schemas: (s) => ({
    headers: s.idempotencyHeaderSchema,
    body: s.newNoticeSchema,
    response: s.dataSchema(s.sentNoticeSchema),
  }),
} as const satisfies Call;

export const unpinNoticeCall = {
  method: 'POST',
  path: '/v2/office/notices/:id/unpinning',
  allow: ['admin', 'clerk'],
  summary: 'Take a notice off the trip home',
  schemas: (s) => ({ params: s.idParamsSchema, response: s.doneSchema }),
} as const satisfies Call;
