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
import { adminOf, guestOf } from '../http/access';
import type { Api } from '../http/api';
import { Refusal, invalidField } from '../http/refusal';
import { inviteGuest } from '../invitations/invite-guest';
import type { Portal } from '../portal';
import { requireTemplate } from './require-template';
import { sendAsAdmin } from './send-as-admin';
import { sendTicket } from './send-ticket';
import { sendToWeek } from './send-to-week';

const slugSchema = z.object({ templateSlug: z.string() });

export function notificationRoutes(api: Api, portal: Portal): void {
  function send(request: FastifyRequest, wanted: NotificationRequest): Promise<void> {
    switch (wanted.templateSlug) {
      case 'extra-services-confirmation':
        return sendTicket(portal, guestOf(request), wanted);
      case 'passenger-booking-link-pop':
        return inviteGuest(portal, guestOf(request), invitationFromWire(wanted));
    }
  }

  /** Ahead of validation, whose complaint would be about the fields that go with the slug. */
  async function checkSlug({ body, caller }: FastifyRequest): Promise<void> {
    const { data: wanted } = await slugSchema.safeParseAsync(body);
    if (!wanted) return;
    requireTemplate(portal.log, wanted.templateSlug);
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
      if (isOfficeMail(wanted)) await sendAsAdmin(portal, wanted, adminOf(request).name);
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
      const queued = await sendToWeek(portal, request.body, adminOf(request).name);
      return { result: 1, queued } as const;
    },
  );
}
