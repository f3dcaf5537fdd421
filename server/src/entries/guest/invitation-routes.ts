import { withdrawInvitationCall } from '@gangway/shared/contract';
import { DONE, serve } from '../../foundation/http/serve';
import { guestOf } from '../access/access';
import type { Api } from '../../foundation/http/api';
import type { Context } from '../../workflows/context';
import { withdrawInvitation } from '../../workflows/invitations/withdraw-invitation';

/** Inviting is one of the mails of `send-notification`, so its route is with the notifications. */
export function invitationRoutes(api: Api, context: Context): void {
  serve(api, withdrawInvitationCall, async (request) => {
    await withdrawInvitation(context, guestOf(request), request.body);
    return DONE;
  });
}
