import type { z } from 'zod';
import type { Call, CallerKind, Schemas } from '../call';
import type { ExportFormat } from '../export-formats';

export const listDeparturesCall = {
  method: 'GET',
  path: '/v2/office/departures',
  allow: ['admin', 'clerk'],
  summary: 'List departures, with how many of their passengers are ready',
  schemas: (s) => ({
    query: s.departuresQuerySchema,
    response: s.dataSchema(s.departureListSchema),
  }),
} as const satisfies Call;

export const getDepartureCall = {
  method: 'GET',
  path: '/v2/office/departures/:id',
  allow: ['admin', 'clerk'],
  summary: 'Who is ready to sail on a departure, and what the others lack',
  schemas: (s) => ({ params: s.idParamsSchema, response: s.dataSchema(s.departureDetailSchema) }),
} as const satisfies Call;

/** One call for each format, such as `manifestCalls.pdf`. */
function inEveryFormat<Params extends z.ZodType>(
  path: string,
  summary: string,
  params: (s: Schemas) => Params,
  allow: readonly CallerKind[] = ['admin', 'clerk'],
) {
  const callFor = (format: ExportFormat) =>
    ({
      method: 'GET',
      path: `${path}.${format}`,
      allow,
      summary: `${summary}, as ${format.toUpperCase()}`,
      schemas: (s) => ({ params: params(s), response: s.fileResponse(format) }),
    }) as const satisfies Call;
  return { csv: callFor('csv'), xlsx: callFor('xlsx'), pdf: callFor('pdf') };
}

export const manifestCalls = inEveryFormat(
  '/v2/office/departures/:id/manifest',
  'The passenger list for the port',
  (s) => s.idParamsSchema,
  // It holds passports.
  ['admin'],
);

export const skipperSheetCalls = inEveryFormat(
  '/v2/office/departures/:id/skipper-sheet',
  'Diets, allergies and next of kin',
  (s) => s.idParamsSchema,
);

export const attendeesCalls = inEveryFormat(
  '/v2/office/departures/:id/extras/:extraId/attendees',
  'Who has a seat on an extra',
  (s) => s.idParamsSchema.extend({ extraId: s.idField }),
);
