import type { Call } from '../call';

export const savePassengerCall = {
  method: 'PUT',
  path: '/v1/bookings/:id/bookingpassengers/:passengerId',
  allow: ['guest', 'admin-view'],
  summary: "Change any of a passenger's details; null or an empty text clears one",
  schemas: (s) => ({
    params: s.idParamsSchema.extend({ passengerId: s.idField }),
    headers: s.saveOrderHeaderSchema,
    body: s.passengerSaveSchema,
    response: s.doneSchema,
    failures: { 409: s.saveConflictSchema },
  }),
} as const satisfies Call;

/** Guests are let in to be given a 404: a 403 would sign them out. */
export const downloadConfirmationCall = {
  method: 'GET',
  path: '/v1/pdf-receipt/:reference/:passengerId',
  allow: ['guest', 'admin-view'],
  summary: "One passenger's confirmation, as a PDF (admin views only)",
  schemas: (s) => ({
    params: s.referenceSchema.extend({ passengerId: s.idField }),
    response: s.fileResponse('pdf'),
  }),
} as const satisfies Call;
