import type { Call } from '../call';

export const listBookingsCall = {
  method: 'GET',
  path: '/v2/gv/booking',
  allow: ['guest', 'admin-view'],
  summary: "The guest's bookings, next trip first",
  schemas: (s) => ({ response: s.dataSchema(s.bookingSchema.array()) }),
} as const satisfies Call;

export const getBookingCall = {
  method: 'GET',
  path: '/v2/gv/booking/:reference',
  allow: ['guest', 'admin-view'],
  summary: 'One booking',
  schemas: (s) => ({
    params: s.referenceSchema,
    response: s.dataSchema(s.summarySchema.pick({ guestBooking: true })),
  }),
} as const satisfies Call;

export const getSummaryCall = {
  method: 'GET',
  path: '/v2/gv/summary',
  allow: ['guest', 'admin-view'],
  summary: 'One booking with its extras; without a reference, the next trip',
  schemas: (s) => ({ query: s.referenceSchema.partial(), response: s.dataSchema(s.summarySchema) }),
} as const satisfies Call;

export const saveFriendsCall = {
  method: 'POST',
  path: '/v1/guest/booking',
  allow: ['guest'],
  summary: 'Name friends who travel on another booking (lead only)',
  schemas: (s) => ({ body: s.friendsSchema, response: s.doneSchema }),
} as const satisfies Call;

export const downloadCalendarCall = {
  method: 'GET',
  path: '/v2/gv/booking/:reference/calendar.ics',
  allow: ['guest', 'admin-view'],
  summary: 'The trip and its bought extras, for a calendar',
  schemas: (s) => ({ params: s.referenceSchema, response: s.calendarResponse }),
} as const satisfies Call;
