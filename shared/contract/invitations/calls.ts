import type { Call } from '../call';

/** Inviting is one of the mails of `sendMailCall`. */
export const withdrawInvitationCall = {
  method: 'POST',
  path: '/v2/gv/withdraw-invitation',
  allow: ['guest'],
  summary: 'Take a place back from whoever was invited to it (lead only)',
  schemas: (s) => ({ body: s.withdrawalSchema, response: s.doneSchema }),
} as const satisfies Call;
