import type { Call } from '../call';

export const searchBookingsCall = {
  method: 'GET',
  path: '/v2/office/bookings',
  allow: ['admin', 'clerk'],
  summary: 'Search bookings by reference, name or email, newest first',
  schemas: (s) => ({ query: s.bookingSearchSchema, response: s.dataSchema(s.bookingListSchema) }),
} as const satisfies Call;

export const getOfficeBookingCall = {
  method: 'GET',
  path: '/v2/office/bookings/:reference',
  allow: ['admin', 'clerk'],
  summary: 'One booking, with every passenger and what only the office may see',
  schemas: (s) => ({ params: s.referenceSchema, response: s.dataSchema(s.officeBookingSchema) }),
} as const satisfies Call;

export const createBookingCall = {
  method: 'POST',
  path: '/v2/office/bookings',
  allow: ['admin', 'clerk'],
  summary: 'Create a booking, and mail its lead a link',
  schemas: (s) => ({
    headers: s.idempotencyHeaderSchema,
    body: s.newBookingSchema,
    response: s.dataSchema(s.createdBookingSchema),
  }),
} as const satisfies Call;

export const changeBookingCall = {
  method: 'PUT',
  path: '/v2/office/bookings/:reference',
  allow: ['admin', 'clerk'],
  summary: "Change any of a booking's price, due dates, departure, places, hold and mail",
  schemas: (s) => ({
    params: s.referenceSchema,
    body: s.bookingChangesSchema,
    response: s.bookingChangedSchema,
  }),
} as const satisfies Call;

export const correctPassengerCall = {
  method: 'PUT',
  path: '/v2/office/bookings/:reference/passengers/:passengerId',
  allow: ['admin', 'clerk'],
  summary: "Correct any of a passenger's details; null or an empty text clears one",
  schemas: (s) => ({
    params: s.referenceSchema.extend({ passengerId: s.idField }),
    body: s.correctionSaveSchema,
    response: s.doneSchema,
    failures: { 409: s.saveConflictSchema },
  }),
} as const satisfies Call;

export const removeGuestCall = {
  method: 'POST',
  path: '/v2/office/bookings/:reference/passengers/:passengerId/remove',
  allow: ['admin', 'clerk'],
  summary: 'Take a guest off the booking, and delete their details',
  schemas: (s) => ({
    params: s.referenceSchema.extend({ passengerId: s.idField }),
    body: s.guestRemovalSchema,
    response: s.doneSchema,
  }),
} as const satisfies Call;

export const replaceGuestCall = {
  method: 'POST',
  path: '/v2/office/bookings/:reference/passengers/:passengerId/invite',
  allow: ['admin', 'clerk'],
  summary: 'Invite someone to a place, instead of whoever has it',
  schemas: (s) => ({
    params: s.referenceSchema.extend({ passengerId: s.idField }),
    body: s.officeInvitationSchema,
    response: s.doneSchema,
  }),
} as const satisfies Call;

export const correctLeadEmailCall = {
  method: 'PUT',
  path: '/v2/office/bookings/:reference/lead-email',
  allow: ['admin', 'clerk'],
  summary: 'Correct the address of a lead who has not opened the booking, and mail them a link',
  schemas: (s) => ({ params: s.referenceSchema, body: s.leadEmailSchema, response: s.doneSchema }),
} as const satisfies Call;

export const resendLinkCall = {
  method: 'POST',
  path: '/v2/office/bookings/:reference/resend-link',
  allow: ['admin', 'clerk'],
  summary: "Mail a booking's lead their link again",
  schemas: (s) => ({ params: s.referenceSchema, response: s.doneSchema }),
} as const satisfies Call;

export const cancelBookingCall = {
  method: 'POST',
  path: '/v2/office/bookings/:reference/cancel',
  allow: ['admin', 'clerk'],
  summary: "Cancel a booking for good, which frees its extras' seats and refunds nothing",
  schemas: (s) => ({
    params: s.referenceSchema,
    body: s.cancellationSchema,
    response: s.doneSchema,
  }),
} as const satisfies Call;
