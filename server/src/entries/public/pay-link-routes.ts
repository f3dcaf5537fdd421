import { openPayLinkCall, selectionToWire, startLinkPaymentCall } from '@gangway/shared/contract';
import type { Api } from '../../foundation/http/api';
import { PER_ADDRESS_LIMIT } from '../../foundation/http/security';
import { serve } from '../../foundation/http/serve';
import type { Context } from '../../workflows/context';
import { openPayLink, startLinkPayment } from '../../workflows/pay-links/pay-by-link';

export function payLinkRoutes(api: Api, context: Context): void {
  const options = { rateLimit: PER_ADDRESS_LIMIT };

  serve(api, openPayLinkCall, options, async ({ body }) => ({
    data: await openPayLink(context, body.code),
  }));

  serve(api, startLinkPaymentCall, options, async ({ body }) => ({
    success: true as const,
    data: selectionToWire(await startLinkPayment(context, body)),
  }));
}
