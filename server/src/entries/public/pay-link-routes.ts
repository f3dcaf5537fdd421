import { openPayLinkCall, selectionToWire, startLinkPaymentCall } from '@gangway/shared/contract';
import type { Api } from '../../foundation/http/api';
import { languageOf, inLanguageOf } from '../../foundation/http/language';
import { PER_ADDRESS_LIMIT } from '../../foundation/http/security';
import { serve } from '../../foundation/http/serve';
import type { Context } from '../../workflows/context';
import { openPayLink, startLinkPayment } from '../../workflows/pay-links/pay-by-link';
import { retellSelection } from '../../workflows/payments/retell-payment';

export function payLinkRoutes(api: Api, context: Context): void {
  const options = { rateLimit: PER_ADDRESS_LIMIT };

  serve(api, openPayLinkCall, options, async (request) => ({
    data: await openPayLink(context, request.body.code, languageOf(request)),
  }));

  serve(api, startLinkPaymentCall, options, async (request) => {
    const selection = await startLinkPayment(context, request.body, languageOf(request));
    const data = selectionToWire(inLanguageOf(request, () => retellSelection(selection)));
    return { success: true, data } as const;
  });
}
