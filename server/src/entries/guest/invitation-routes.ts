import { doneSchema, withdrawalSchema } from '@gangway/shared/contract';
import { guestOf } from '../access/access';
import type { Api } from '../../foundation/http/api';
import type { Context } from '../../workflows/context';
import { withdrawInvitation } from '../../workflows/invitations/withdraw-invitation';

/** Inviting is one of the mails of `send-notification`, so its route is with the notifications. */
export function invitationRoutes(api: Api, context: Context): void {
  api.post(
    '/v2/gv/withdraw-invitation',
    {
      config: { allow: ['guest'] },
      schema: {
        summary: 'Take a place back from whoever was invited to it (lead only)',
        body: withdrawalSchema,
        response: { 200: doneSchema },
      },
    },
    async (request) => {
      await withdrawInvitation(context, guestOf(request), request.body);
      return { result: 1 } as const;
    },
  );
}
