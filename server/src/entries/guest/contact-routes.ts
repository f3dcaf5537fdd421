import { sendMessageCall } from '@gangway/shared/contract';
import { DONE, serve } from '../../foundation/http/serve';
import { guestOf } from '../access/access';
import type { Api } from '../../foundation/http/api';
import type { Context } from '../../workflows/context';
import { sendMessage } from '../../workflows/contact/send-message';

export function contactRoutes(api: Api, context: Context): void {
  serve(api, sendMessageCall, async (request) => {
    await sendMessage(context, guestOf(request), request.body);
    return DONE;
  });
}
