import type { Call } from '../call';

export const getTodayCall = {
  method: 'GET',
  path: '/v2/office/today',
  allow: ['admin', 'clerk'],
  summary: 'What needs doing',
  schemas: (s) => ({ response: s.dataSchema(s.todaySchema) }),
} as const satisfies Call;

export const markAnsweredCall = {
  method: 'PUT',
  path: '/v2/office/messages/:id',
  allow: ['admin', 'clerk'],
  summary: "Mark a guest's message as answered, or as not",
  schemas: (s) => ({ params: s.idParamsSchema, body: s.answeredSchema, response: s.doneSchema }),
} as const satisfies Call;

export const addNoteCall = {
  method: 'POST',
  path: '/v2/office/bookings/:reference/notes',
  allow: ['admin', 'clerk'],
  summary: 'Write a note on a booking, which guests do not see',
  schemas: (s) => ({
    params: s.referenceSchema,
    headers: s.idempotencyHeaderSchema,
    body: s.newNoteSchema,
    response: s.doneSchema,
  }),
} as const satisfies Call;

export const removeNoteCall = {
  method: 'POST',
  path: '/v2/office/bookings/:reference/removed-notes',
  allow: ['admin', 'clerk'],
  summary: 'Remove a note',
  schemas: (s) => ({ params: s.referenceSchema, body: s.idParamsSchema, response: s.doneSchema }),
} as const satisfies Call;

export const reinstateBookingCall = {
  method: 'POST',
  path: '/v2/office/bookings/:reference/reinstate',
  allow: ['admin', 'clerk'],
  summary: 'Undo the cancellation of a booking',
  schemas: (s) => ({ params: s.referenceSchema, response: s.bookingChangedSchema }),
} as const satisfies Call;
