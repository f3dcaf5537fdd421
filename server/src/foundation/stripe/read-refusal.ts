import { messages } from '@gangway/shared/contract';
import { phrase } from '@gangway/shared/domain';
import Stripe from 'stripe';
import { GatewayRefusal } from './gateway-refusal';

const { errors } = Stripe;

const AMOUNT_PROBLEMS: Record<string, string> = {
  amount_too_small: phrase('This amount is too small to pay by card.'),
  amount_too_large: phrase('This amount is too large to pay by card.'),
};

// Stripe says in English why a card failed, and that is what is stored. Naming its usual reasons
// puts them in the catalogue, where `retell` finds them. Any other is shown as it came.
phrase('Your card was declined.');
phrase('Your card has been declined.');
phrase('Your card has insufficient funds.');
phrase('Your card has expired.');
phrase('Your card number is incorrect.');
phrase("Your card's security code is incorrect.");
phrase("Your card's security code is invalid.");
phrase("Your card's expiration month is invalid.");
phrase("Your card's expiration year is invalid.");
phrase('Your card is not supported.');
phrase('Your card does not support this type of purchase.');
phrase('Your card was declined. This transaction requires authentication.');
phrase(
  'Your card was declined for making repeated attempts too frequently or exceeding its amount limit.',
);
phrase('An error occurred while processing your card. Try again in a little bit.');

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
