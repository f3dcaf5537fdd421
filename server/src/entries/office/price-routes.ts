import {
  addPriceLineCall,
  createOfficePayLinkCall,
  listOfficePayLinksCall,
  removePriceLineCall,
  setInstalmentsCall,
  setSharesAsOfficeCall,
  withdrawOfficePayLinkCall,
} from '@gangway/shared/contract';
import type { FastifyRequest } from 'fastify';
import type { Api } from '../../foundation/http/api';
import { DONE, serve } from '../../foundation/http/serve';
import { hasReference } from '../../records/bookings/filters';
import { addPriceLine, removePriceLine } from '../../workflows/bookings/price-lines';
import { setInstalments } from '../../workflows/bookings/set-instalments';
import { setShares } from '../../workflows/bookings/set-shares';
import type { Context } from '../../workflows/context';
import {
  createPayLink,
  listPayLinks,
  withdrawPayLink,
  type LinkMaker,
} from '../../workflows/pay-links/manage-links';
import { staffOf } from '../access/access';
import { bookingCallOf, officeCallOf } from './office-call-of';

function makerOf(request: FastifyRequest<{ Params: { reference: string } }>): LinkMaker {
  return {
    booking: hasReference(request.params.reference),
    actor: staffOf(request).name,
    userId: null,
  };
}

/** What a booking costs, and who is asked for it when. */
export function priceRoutes(api: Api, context: Context): void {
  serve(api, addPriceLineCall, async (request) => {
    await addPriceLine(context, officeCallOf(request), request.body);
    return DONE;
  });

  serve(api, removePriceLineCall, async (request) => {
    await removePriceLine(context, bookingCallOf(request), request.body.id);
    return DONE;
  });

  serve(api, setSharesAsOfficeCall, async (request) => {
    await setShares(context, bookingCallOf(request), request.body);
    return DONE;
  });

  serve(api, setInstalmentsCall, async (request) => ({
    ...DONE,
    warnings: await setInstalments(context, bookingCallOf(request), request.body),
  }));

  serve(api, listOfficePayLinksCall, async (request) => ({
    data: await listPayLinks(context, makerOf(request)),
  }));

  serve(api, createOfficePayLinkCall, async (request) => ({
    data: await createPayLink(
      context,
      makerOf(request),
      request.body,
      request.headers['idempotency-key'],
    ),
  }));

  serve(api, withdrawOfficePayLinkCall, async (request) => {
    await withdrawPayLink(context, makerOf(request), request.body.id);
    return DONE;
  });
}
