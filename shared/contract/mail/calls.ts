import type { Call } from '../call';

export const sendMailCall = {
  method: 'POST',
  path: '/v1/send-notification',
  allow: ['guest', 'admin', 'clerk'],
  summary: "Send the mail that a template's slug names, such as the caller's own ticket",
  schemas: (s) => ({ body: s.mailRequestSchema, response: s.doneSchema }),
} as const satisfies Call;
