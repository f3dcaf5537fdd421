import { contactSchema, doneSchema } from '@gangway/shared/contract';
import { guestOf } from '../http/access';
import type { Api } from '../http/api';
import type { Portal } from '../portal';
import { sendMessage } from './send-message';

export function contactRoutes(api: Api, portal: Portal): void {
  api.post(
    '/v2/gv/contact',
    {
      config: { allow: ['guest'] },
      schema: {
        summary: "Write to the booking's brand",
        body: contactSchema,
        response: { 200: doneSchema },
      },
    },
    async (request) => {
      await sendMessage(portal, guestOf(request), request.body);
      return { result: 1 } as const;
    },
  );
}
