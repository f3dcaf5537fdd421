import type { Call } from '../call';

export const listExtrasCall = {
  method: 'GET',
  path: '/v2/gv/services/:id',
  allow: ['guest', 'admin-view'],
  summary: 'The extras of the booking with this id',
  schemas: (s) => ({ params: s.idParamsSchema, response: s.dataSchema(s.serviceSchema.array()) }),
} as const satisfies Call;

export const orderExtraCall = {
  method: 'POST',
  path: '/v2/gv/add-extra-service',
  allow: ['guest'],
  summary: 'Hold seats on an extra, and start paying for them',
  schemas: (s) => ({ body: s.extraOrderSchema, response: s.selectionResponseSchema }),
} as const satisfies Call;

export const renameSeatsCall = {
  method: 'POST',
  path: '/v1/update-booking-services-names',
  allow: ['guest', 'admin-view'],
  summary: 'Change the names on seats that were bought',
  schemas: (s) => ({ body: s.seatNamesSchema, response: s.doneSchema }),
} as const satisfies Call;

export const downloadTicketCall = {
  method: 'GET',
  path: '/v1/pdf-ticket/:reference/:serviceId',
  allow: ['guest', 'admin-view'],
  summary: "The ticket for a booking's seats on an extra, as a PDF",
  schemas: (s) => ({
    params: s.referenceSchema.extend({ serviceId: s.idField }),
    response: s.fileResponse('pdf'),
  }),
} as const satisfies Call;
