import {
  doneSchema,
  notificationRequestSchema,
  type NotificationRequest,
} from '@gangway/shared/contract';
import type { FastifyRequest } from 'fastify';
import { guestOf } from '../http/access';
import type { Api } from '../http/api';
import type { Portal } from '../portal';
import { sendTicket } from './send-ticket';

export function notificationRoutes(api: Api, portal: Portal): void {
  function send(request: FastifyRequest, wanted: NotificationRequest): Promise<void> {
    switch (wanted.templateSlug) {
      case 'extra-services-confirmation':
        return sendTicket(portal, guestOf(request), wanted);
    }
  }

  api.post(
    '/v1/send-notification',
    {
      config: { allow: ['guest'] },
      schema: {
        summary: "Send the mail that a template's slug names, such as the caller's own ticket",
        body: notificationRequestSchema,
        response: { 200: doneSchema },
      },
    },
    async (request) => {
      await send(request, request.body);
      return { result: 1 } as const;
    },
  );
}
