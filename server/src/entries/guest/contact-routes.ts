import { contactSchema, doneSchema } from '@gangway/shared/contract';
import { guestOf } from '../access/access';
import type { Api } from '../../foundation/http/api';
import type { Context } from '../../workflows/context';
import { sendMessage } from '../../workflows/contact/send-message';

export function contactRoutes(api: Api, context: Context): void {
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
      await sendMessage(context, guestOf(request), request.body);
      return { result: 1 } as const;
    },
  );
}
