import {
  invitationFromWire,
  isOfficeMail,
  messages,
  sendMailCall,
  sendWeekMailCall,
  type NotificationRequest,
} from '@gangway/shared/contract';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import type { Api } from '../../foundation/http/api';
import { languageOf } from '../../foundation/http/language';
import { invalidField, Refusal } from '../../foundation/http/refusal';
import { DONE, serve } from '../../foundation/http/serve';
import { isStaff } from '../../records/accounts/caller';
import type { Context } from '../../workflows/context';
import { sendTicket } from '../../workflows/documents/send-ticket';
import { inviteGuest } from '../../workflows/invitations/invite-guest';
import { requireTemplate } from '../../workflows/office-mail/require-template';
import { sendAsAdmin } from '../../workflows/office-mail/send-as-admin';
import { sendToWeek } from '../../workflows/office-mail/send-to-week';
import { guestOf, staffOf } from '../access/access';

const slugSchema = z.object({ templateSlug: z.string() });

/** Guests and the office share one call, and its slug says which mail is meant. */
export function sendMailRoutes(api: Api, context: Context): void {
  function send(request: FastifyRequest, wanted: NotificationRequest): Promise<void> {
    switch (wanted.templateSlug) {
      case 'extra-services-confirmation':
        return sendTicket(context, guestOf(request), wanted);
      case 'passenger-booking-link-pop':
        return inviteGuest(
          context,
          guestOf(request),
          invitationFromWire(wanted),
          languageOf(request),
        );
    }
  }

  /** Ahead of validation, whose complaint would be about the fields that go with the slug. */
  async function checkSlug({ body, caller }: FastifyRequest): Promise<void> {
    const { data: wanted } = await slugSchema.safeParseAsync(body);
    if (!wanted) return;
    requireTemplate(context.log, wanted.templateSlug);
    // Not 403, which would sign the guest out.
    if (!isStaff(caller) && isOfficeMail(wanted)) {
      throw new Refusal(400, 'OFFICE_ONLY', messages.officeOnlyMail);
    }
    if (isStaff(caller) && !isOfficeMail(wanted)) {
      throw invalidField('templateSlug', `${wanted.templateSlug} is not one that an admin sends.`);
    }
  }

  serve(
    api,
    sendMailCall,
    {
      preValidation: checkSlug,
    },
    async (request) => {
      const wanted = request.body;
      if (isOfficeMail(wanted)) await sendAsAdmin(context, wanted, staffOf(request).name);
      else await send(request, wanted);
      return DONE;
    },
  );

  serve(
    api,
    sendWeekMailCall,
    {
      preValidation: checkSlug,
    },
    async (request) => {
      const queued = await sendToWeek(context, request.body, staffOf(request).name);
      return { result: 1, queued } as const;
    },
  );
}
