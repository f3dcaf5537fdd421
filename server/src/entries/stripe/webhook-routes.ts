import { stripeWebhookCall } from '@gangway/shared/contract';
import type { Api } from '../../foundation/http/api';
import { Refusal } from '../../foundation/http/refusal';
import { DONE, serve } from '../../foundation/http/serve';
import type { Context } from '../../workflows/context';
import { followStripeEvent } from '../../workflows/payments/follow-stripe-event';
import { requireGateway } from '../../foundation/stripe/require-gateway';

export function webhookRoutes(api: Api, context: Context): void {
  // The signature is of the exact bytes, so in this scope no body is parsed.
  void api.register((scope: Api, _options, done) => {
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, body, next) =>
      next(null, body),
    );
    serve(scope, stripeWebhookCall, async ({ body, headers }) => {
      const signature = headers['stripe-signature'] ?? '';
      const event = Buffer.isBuffer(body) && requireGateway(context).readEvent(body, signature);
      if (!event) {
        const cause = 'The Stripe-Signature header is missing, wrong or too old.';
        throw new Refusal(400, 'INVALID_SIGNATURE', cause);
      }
      // A failure here is answered with a 500, and Stripe sends the event again.
      await followStripeEvent(context, event);
      return DONE;
    });
    done();
  });
}
