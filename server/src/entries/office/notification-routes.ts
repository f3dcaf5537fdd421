import {
  doneSchema,
  invitationFromWire,
  isOfficeMail,
  messages,
  notificationRequestSchema,
  officeMailSchema,
  queuedSchema,
  weekMailSchema,
  type NotificationRequest,
} from '@gangway/shared/contract';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { adminOf, guestOf } from '../access/access';
import type { Api } from '../../foundation/http/api';
import { Refusal, invalidField } from '../../foundation/http/refusal';
import { inviteGuest } from '../../workflows/invitations/invite-guest';
import type { Context } from '../../workflows/context';
import { requireTemplate } from '../../workflows/notifications/require-template';
import { sendAsAdmin } from '../../workflows/notifications/send-as-admin';
import { sendTicket } from '../../workflows/documents/send-ticket';
import { sendToWeek } from '../../workflows/notifications/send-to-week';

const slugSchema = z.object({ templateSlug: z.string() });

export function notificationRoutes(api: Api, context: Context): void {
  function send(request: FastifyRequest, wanted: NotificationRequest): Promise<void> {
    switch (wanted.templateSlug) {
      case 'extra-services-confirmation':
        return sendTicket(context, guestOf(request), wanted);
      case 'passenger-booking-link-pop':
        return inviteGuest(context, guestOf(request), invitationFromWire(wanted));
    }
  }

  /** Ahead of validation, whose complaint would be about the fields that go with the slug. */
  async function checkSlug({ body, caller }: FastifyRequest): Promise<void> {
    const { data: wanted } = await slugSchema.safeParseAsync(body);
    if (!wanted) return;
    requireTemplate(context.log, wanted.templateSlug);
    // Not 403, which would sign the guest out.
    if (caller?.kind !== 'admin' && isOfficeMail(wanted)) {
      throw new Refusal(400, 'OFFICE_ONLY', messages.officeOnlyMail);
    }
    if (caller?.kind === 'admin' && !isOfficeMail(wanted)) {
      throw invalidField('templateSlug', `${wanted.templateSlug} is not one that an admin sends.`);
    }
  }

  api.post(
    '/v1/send-notification',
    {
      config: { allow: ['guest', 'admin'] },
      preValidation: checkSlug,
      schema: {
        summary: "Send the mail that a template's slug names, such as the caller's own ticket",
        body: z.discriminatedUnion('templateSlug', [
          ...notificationRequestSchema.options,
          ...officeMailSchema.options,
        ]),
        response: { 200: doneSchema },
      },
    },
    async (request) => {
      const wanted = request.body;
      if (isOfficeMail(wanted)) await sendAsAdmin(context, wanted, adminOf(request).name);
      else await send(request, wanted);
      return { result: 1 } as const;
    },
  );

  api.post(
    '/v1/send-week-notification1',
    {
      config: { allow: ['admin'] },
      preValidation: checkSlug,
      schema: {
        summary: "Send a mail to a brand's bookings that depart in one week",
        body: weekMailSchema,
        response: { 200: queuedSchema },
      },
    },
    async (request) => {
      const queued = await sendToWeek(context, request.body, adminOf(request).name);
      return { result: 1, queued } as const;
    },
  );
}
