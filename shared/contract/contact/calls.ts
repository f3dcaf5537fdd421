import type { Call } from '../call';

export const sendMessageCall = {
  method: 'POST',
  path: '/v2/gv/contact',
  allow: ['guest'],
  summary: "Write to the booking's brand",
  schemas: (s) => ({ body: s.contactSchema, response: s.doneSchema }),
} as const satisfies Call;
