import { messages } from '@gangway/shared/contract';
import Stripe from 'stripe';
import { GatewayRefusal } from './gateway-refusal';

const { errors } = Stripe;

const AMOUNT_PROBLEMS: Record<string, string> = {
  amount_too_small: 'This amount is too small to pay by card.',
  amount_too_large: 'This amount is too large to pay by card.',
};

/** What an error of the SDK means. Null for a timeout, a conflict or a 5xx, which leave it open. */
export function readRefusal(error: unknown): GatewayRefusal | null {
  // Only a card error's message is written for guests.
  if (error instanceof errors.StripeCardError) {
    return new GatewayRefusal('card', error.message, error);
  }
  if (
    error instanceof errors.StripeAuthenticationError ||
    error instanceof errors.StripePermissionError
  ) {
    return new GatewayRefusal('key', messages.cardsUnavailable, error);
  }
  if (error instanceof errors.StripeRateLimitError) {
    return new GatewayRefusal('busy', messages.cardsBusy, error);
  }
  if (!(error instanceof errors.StripeInvalidRequestError)) return null;
  const amountProblem = AMOUNT_PROBLEMS[error.code ?? ''];
  if (amountProblem) return new GatewayRefusal('card', amountProblem, error);
  const reason = error.code === 'resource_missing' ? 'missing' : 'request';
  return new GatewayRefusal(reason, messages.cardUnreadable, error);
}
