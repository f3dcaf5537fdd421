import {
  createPayLinkCall,
  listPayLinksCall,
  setSharesCall,
  withdrawPayLinkCall,
} from '@gangway/shared/contract';
import type { SQL } from 'drizzle-orm';
import type { FastifyRequest } from 'fastify';
import type { Api } from '../../foundation/http/api';
import { notFound } from '../../foundation/http/refusal';
import { DONE, serve } from '../../foundation/http/serve';
import { hasId, hasReference } from '../../records/bookings/filters';
import { requireBooking } from '../../records/trips/find-bookings';
import { setShares } from '../../workflows/bookings/set-shares';
import type { Context } from '../../workflows/context';
import {
  createPayLink,
  listPayLinks,
  withdrawPayLink,
  type LinkMaker,
} from '../../workflows/pay-links/manage-links';
import { guestOf } from '../access/access';
import { languageOf } from '../../foundation/http/language';

/** Who is to pay what, and links for someone else to pay it. */
export function shareRoutes(api: Api, context: Context): void {
  const { db } = context;

  async function makerOf(request: FastifyRequest, booking: SQL): Promise<LinkMaker> {
    const guest = guestOf(request);
    const { id } = await requireBooking(db, guest, booking);
    return {
      booking: hasId(id),
      actor: guest.email,
      userId: guest.userId,
      language: languageOf(request),
    };
  }

  serve(api, setSharesCall, async (request) => {
    const guest = guestOf(request);
    const { reference, viewerIsLead } = await requireBooking(
      db,
      guest,
      hasReference(request.params.reference),
    );
    if (!viewerIsLead) throw notFound();
    await setShares(context, { reference, actor: guest.email }, request.body);
    return DONE;
  });

  serve(api, createPayLinkCall, async (request) => {
    const maker = await makerOf(request, hasId(request.body.bookingId));
    return {
      data: await createPayLink(context, maker, request.body, request.headers['idempotency-key']),
    };
  });

  serve(api, listPayLinksCall, async (request) => ({
    data: await listPayLinks(
      context,
      await makerOf(request, hasReference(request.params.reference)),
    ),
  }));

  serve(api, withdrawPayLinkCall, async (request) => {
    await withdrawPayLink(
      context,
      await makerOf(request, hasReference(request.params.reference)),
      request.body.id,
    );
    return DONE;
  });
}
