import { doneSchema } from '@gangway/shared/contract';
import type Stripe from 'stripe';
import { z } from 'zod';
import type { Api } from '../../foundation/http/api';
import { Refusal } from '../../foundation/http/refusal';
import type { Context } from '../../workflows/context';
import { attemptOfIntent } from '../../records/payments/attempts';
import { followRefunds } from '../../workflows/refunds/follow-refunds';
import { noteDispute } from '../../workflows/refunds/note-dispute';
import { requireGateway } from '../../foundation/stripe/require-gateway';
import { settleAttempt } from '../../workflows/payments/settle-attempt';

const INTENT_EVENTS = /^payment_intent\.(succeeded|payment_failed|canceled|processing)$/;
const REFUND_EVENTS = /^(refund\.|charge\.refund)/;
const DISPUTE_EVENTS = /^charge\.dispute\./;

/** Events come late, twice and out of order, so each is only a reason to ask Stripe afresh. */
async function handleEvent(context: Context, { type, data }: Stripe.Event) {
  if (![INTENT_EVENTS, REFUND_EVENTS, DISPUTE_EVENTS].some((kind) => kind.test(type))) return;
  const object = data.object as { id: string; payment_intent?: string | null };
  const intentId = object.payment_intent ?? object.id;
  // The Stripe account may serve other systems too.
  const attempt = await attemptOfIntent(context.db, intentId);
  if (!attempt) return;

  await settleAttempt(context, attempt);
  if (REFUND_EVENTS.test(type)) await followRefunds(context, intentId);
  if (DISPUTE_EVENTS.test(type)) await noteDispute(context, attempt, data.object as Stripe.Dispute);
}

export function webhookRoutes(api: Api, context: Context): void {
  // The signature is of the exact bytes, so in this scope no body is parsed.
  void api.register((scope: Api, _options, done) => {
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, body, next) =>
      next(null, body),
    );
    scope.post(
      '/v2/stripe/webhook',
      {
        config: { allow: 'anyone' },
        schema: {
          summary: 'Events from Stripe, which must be signed',
          headers: z.looseObject({ 'stripe-signature': z.string().optional() }),
          response: { 200: doneSchema },
        },
      },
      async ({ body, headers }) => {
        const signature = headers['stripe-signature'] ?? '';
        const event = Buffer.isBuffer(body) && requireGateway(context).readEvent(body, signature);
        if (!event) {
          const cause = 'The Stripe-Signature header is missing, wrong or too old.';
          throw new Refusal(400, 'INVALID_SIGNATURE', cause);
        }
        // A failure here is answered with a 500, and Stripe sends the event again.
        await handleEvent(context, event);
        return { result: 1 } as const;
      },
    );
    done();
  });
}
