import { messages } from '@gangway/shared/contract';
import type { Currency, MinorUnits } from '@gangway/shared/domain';
import Stripe from 'stripe';
import { GatewayRefusal } from './gateway-refusal';
import type { StripeSettings } from './stripe-settings';

export type Intent = Stripe.PaymentIntent;
export type CardSource = { paymentMethodId: string } | { token: string };

export interface Card {
  id: string;
  country: string | null;
}

interface NewIntent {
  attemptId: string;
  total: MinorUnits;
  currency: Currency;
  description: string;
}

/** Everything that the portal asks of Stripe. */
export interface Gateway {
  readCard: (source: CardSource) => Promise<Card>;
  /** Unconfirmed, so that its id can be stored before any money moves. */
  createIntent: (intent: NewIntent, key: string) => Promise<Intent>;
  setTotal: (intentId: string, total: MinorUnits) => Promise<unknown>;
  /** Without a card, it goes on with the one that has passed 3D Secure. */
  confirm: (intentId: string, key: string, cardId?: string) => Promise<Intent>;
  retrieve: (intentId: string) => Promise<Intent>;
  /** Gives the intent as it then stands, which is not cancelled if the charge came first. */
  cancel: (intentId: string) => Promise<Intent>;
  refund: (intentId: string, sum: MinorUnits, refundId: string) => Promise<Stripe.Refund>;
  refundsOf: (intentId: string) => Promise<Stripe.Refund[]>;
  /** Null unless Stripe signed this very body within the last five minutes. */
  readEvent: (body: Buffer, signature: string) => Stripe.Event | null;
}

/** A guest waits this long for a charge, and is then told that it is being checked. */
const TIMEOUT_MS = 15_000;

const { StripeCardError, StripeInvalidRequestError } = Stripe.errors;

const AMOUNT_PROBLEMS: Record<string, string> = {
  amount_too_small: 'This amount is too small to pay by card.',
  amount_too_large: 'This amount is too large to pay by card.',
};

/** Only a card error's message is written for guests. */
function refuse(cause: unknown): never {
  if (cause instanceof StripeCardError) throw new GatewayRefusal(cause.message, { cause });
  if (!(cause instanceof StripeInvalidRequestError)) throw cause;
  throw new GatewayRefusal(AMOUNT_PROBLEMS[cause.code ?? ''] ?? messages.cardUnreadable, { cause });
}

function addressOf(apiUrl: string): Stripe.StripeConfig {
  const { hostname: host, port, protocol } = new URL(apiUrl);
  return protocol === 'http:'
    ? { host, port: port || 80, protocol: 'http' }
    : { host, port: port || 443 };
}

export function openGateway({ secretKey, webhookSecret, apiUrl }: StripeSettings): Gateway {
  const stripe = new Stripe(secretKey, {
    timeout: TIMEOUT_MS,
    maxNetworkRetries: 1,
    telemetry: false,
    ...(apiUrl && addressOf(apiUrl)),
  });
  const { paymentIntents: intents, paymentMethods: methods, refunds } = stripe;

  return {
    readCard: async (source) => {
      const { id, card } = await (
        'token' in source
          ? methods.create({ type: 'card', card: { token: source.token } })
          : methods.retrieve(source.paymentMethodId)
      ).catch(refuse);
      if (!card) throw new GatewayRefusal(messages.cardUnreadable);
      return { id, country: card.country };
    },

    createIntent: ({ attemptId, total, currency, description }, idempotencyKey) =>
      intents
        .create(
          {
            amount: total,
            currency: currency.toLowerCase(),
            description,
            allowed_payment_method_types: ['card'],
            confirmation_method: 'manual',
            metadata: { attempt: attemptId },
          },
          { idempotencyKey },
        )
        .catch(refuse),

    setTotal: (intentId, amount) => intents.update(intentId, { amount }).catch(refuse),

    confirm: async (intentId, idempotencyKey, cardId) => {
      try {
        const params = { payment_method: cardId, use_stripe_sdk: true };
        return await intents.confirm(intentId, params, { idempotencyKey, maxNetworkRetries: 0 });
      } catch (error) {
        if (error instanceof StripeInvalidRequestError) {
          // The intent may have been cancelled or paid meanwhile, which is no fault of the card.
          const intent = await intents.retrieve(intentId);
          if (!intent.status.startsWith('requires_')) return intent;
        }
        return refuse(error);
      }
    },

    retrieve: (intentId) => intents.retrieve(intentId),

    cancel: (intentId) =>
      intents.cancel(intentId, { cancellation_reason: 'abandoned' }).catch((error: unknown) => {
        if (error instanceof StripeInvalidRequestError) return intents.retrieve(intentId);
        throw error;
      }),

    refund: (intentId, amount, refundId) =>
      refunds
        .create(
          { payment_intent: intentId, amount, metadata: { refund: refundId } },
          { idempotencyKey: refundId },
        )
        .catch((cause: unknown) => {
          const isNo =
            cause instanceof StripeInvalidRequestError || cause instanceof StripeCardError;
          throw isNo ? new GatewayRefusal(cause.message, { cause }) : cause;
        }),

    refundsOf: (intentId) =>
      refunds.list({ payment_intent: intentId, limit: 100 }).autoPagingToArray({ limit: 10_000 }),

    readEvent: (body, signature) => {
      try {
        return stripe.webhooks.constructEvent(body, signature, webhookSecret);
      } catch {
        return null;
      }
    },
  };
}
