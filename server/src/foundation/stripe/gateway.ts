import { messages } from '@gangway/shared/contract';
import type { Currency, MinorUnits } from '@gangway/shared/domain';
import type { Logger } from 'pino';
import Stripe from 'stripe';
import { isLiveKey, type StripeSettings } from '../stripe-settings';
import { toStripeAmount } from './amounts';
import { GatewayRefusal, isRefusal } from './gateway-refusal';
import { readRefusal } from './read-refusal';

export type Intent = Stripe.PaymentIntent;
export type CardSource = { paymentMethodId: string } | { token: string };

interface Card {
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
  isLive: boolean;
  /** A call that changes nothing, to learn whether the key still works. */
  checkKey: () => Promise<unknown>;
  readCard: (source: CardSource) => Promise<Card>;
  /** Unconfirmed, so that its id can be stored before any money moves. */
  createIntent: (intent: NewIntent, key: string) => Promise<Intent>;
  setTotal: (intentId: string, total: MinorUnits, currency: Currency) => Promise<unknown>;
  /** Without a card, it goes on with the one that has passed 3D Secure. */
  confirm: (intentId: string, key: string, cardId?: string) => Promise<Intent>;
  retrieve: (intentId: string) => Promise<Intent>;
  /** Gives the intent as it then stands, which is not cancelled if the charge came first. */
  cancel: (intentId: string) => Promise<Intent>;
  refund: (
    intentId: string,
    sum: MinorUnits,
    refundId: string,
    currency: Currency,
  ) => Promise<Stripe.Refund>;
  refundsOf: (intentId: string) => Promise<Stripe.Refund[]>;
  /** Null unless Stripe signed this very body within the last five minutes. */
  readEvent: (body: Buffer, signature: string) => Stripe.Event | null;
}

/** A guest waits this long for a charge, and is then told that it is being checked. */
const TIMEOUT_MS = 15_000;

function addressOf(apiUrl: string): Stripe.StripeConfig {
  const { hostname: host, port, protocol } = new URL(apiUrl);
  return protocol === 'http:'
    ? { host, port: port || 80, protocol: 'http' }
    : { host, port: port || 443 };
}

export function openGateway(
  { secretKey, webhookSecret, apiUrl }: StripeSettings,
  log: Logger,
): Gateway {
  const stripe = new Stripe(secretKey, {
    timeout: TIMEOUT_MS,
    maxNetworkRetries: 1,
    telemetry: false,
    ...(apiUrl && addressOf(apiUrl)),
  });
  const { paymentIntents: intents, paymentMethods: methods, refunds } = stripe;

  function refuse(error: unknown): never {
    const refusal = readRefusal(error);
    if (refusal?.reason === 'key') {
      log.error({ err: error }, 'Stripe turns down STRIPE_SECRET_KEY, or it lacks a permission');
    }
    throw refusal ?? error;
  }

  const retrieve = (intentId: string) => intents.retrieve(intentId).catch(refuse);

  return {
    isLive: isLiveKey(secretKey),

    checkKey: () => refunds.list({ limit: 1 }).catch(refuse),

    readCard: async (source) => {
      const { id, card } = await (
        'token' in source
          ? methods.create({ type: 'card', card: { token: source.token } })
          : methods.retrieve(source.paymentMethodId)
      ).catch(refuse);
      if (!card) throw new GatewayRefusal('card', messages.cardUnreadable);
      return { id, country: card.country };
    },

    createIntent: ({ attemptId, total, currency, description }, idempotencyKey) =>
      intents
        .create(
          {
            amount: toStripeAmount(total, currency),
            currency: currency.toLowerCase(),
            description,
            allowed_payment_method_types: ['card'],
            confirmation_method: 'manual',
            metadata: { attempt: attemptId },
          },
          { idempotencyKey },
        )
        .catch(refuse)
        .catch((error: unknown) => {
          if (!isRefusal(error, 'request')) throw error;
          // No card is in this request, so the fault is in the portal or in the account.
          log.error({ err: error.cause }, 'Stripe will not start a payment');
          throw new GatewayRefusal('request', messages.paymentFailed, error.cause);
        }),

    // Not tried again, as the refusal of a second try would say nothing about the first.
    setTotal: (intentId, total, currency) =>
      intents
        .update(intentId, { amount: toStripeAmount(total, currency) }, { maxNetworkRetries: 0 })
        .catch(refuse),

    confirm: (intentId, idempotencyKey, cardId) =>
      intents
        .confirm(
          intentId,
          { payment_method: cardId, use_stripe_sdk: true },
          { idempotencyKey, maxNetworkRetries: 0 },
        )
        .catch(refuse)
        .catch(async (error: unknown) => {
          if (!isRefusal(error, 'request', 'missing', 'busy')) throw error;
          // The intent may have been cancelled or paid meanwhile, which is no fault of the card.
          // If Stripe will not say, that is no refusal: the payment is then checked later.
          const intent = await intents.retrieve(intentId).catch((cause: unknown) => {
            throw isRefusal(readRefusal(cause), 'missing') ? error : cause;
          });
          if (intent.status.startsWith('requires_')) throw error;
          return intent;
        }),

    retrieve,

    cancel: (intentId) =>
      intents
        .cancel(intentId, { cancellation_reason: 'abandoned' })
        .catch(refuse)
        .catch((error: unknown) => {
          if (isRefusal(error, 'request')) return retrieve(intentId);
          throw error;
        }),

    refund: (intentId, sum, refundId, currency) =>
      refunds
        .create(
          {
            payment_intent: intentId,
            amount: toStripeAmount(sum, currency),
            metadata: { refund: refundId },
          },
          { idempotencyKey: refundId },
        )
        .catch(refuse),

    refundsOf: (intentId) =>
      refunds
        .list({ payment_intent: intentId, limit: 100 })
        .autoPagingToArray({ limit: 10_000 })
        .catch(refuse),

    readEvent: (body, signature) => {
      try {
        return stripe.webhooks.constructEvent(body, signature, webhookSecret);
      } catch {
        return null;
      }
    },
  };
}
