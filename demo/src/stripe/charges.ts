import { announce, newId, type Account, type Intent } from './account';
import type { Decline } from './cards';
import { invalidRequest, type ErrorBody, type StripeRefusal } from './errors';
import { cardBehind, findMethod } from './payment-methods';

const DECLINE_MESSAGES: Record<Decline, string> = {
  generic_decline: 'Your card was declined.',
  insufficient_funds: 'Your card has insufficient funds.',
};

const AUTHENTICATION_FAILURE: ErrorBody = {
  type: 'invalid_request_error',
  code: 'payment_intent_authentication_failure',
  message: 'We are unable to authenticate your payment method. Please choose another.',
};

export function unexpectedState(intent: Intent, verb: string): StripeRefusal {
  return invalidRequest(
    `You cannot ${verb} this PaymentIntent because it has a status of ${intent.status}.`,
    { code: 'payment_intent_unexpected_state', payment_intent: intent },
  );
}

export function forgetAuthentication(account: Account, intent: Intent): void {
  account.authenticated = account.authenticated.filter((id) => id !== intent.id);
}

function fail(account: Account, intent: Intent, error: ErrorBody) {
  intent.status = 'requires_payment_method';
  intent.payment_method = null;
  intent.last_payment_error = error;
  forgetAuthentication(account, intent);
  announce(account, 'payment_intent.payment_failed', intent);
}

/** The issuer's answer. */
export function finishCharge(account: Account, intent: Intent, decline?: Decline): void {
  intent.latest_charge = newId('ch');
  if (decline) {
    const message = DECLINE_MESSAGES[decline];
    const code = 'card_declined';
    return fail(account, intent, { type: 'card_error', code, decline_code: decline, message });
  }
  intent.status = 'succeeded';
  intent.amount_received = intent.amount;
  announce(account, 'payment_intent.succeeded', intent);
}

/** Takes an intent as far as its card lets it go. */
export function charge(account: Account, intent: Intent, leaveProcessing: boolean): void {
  const card = cardBehind(findMethod(account, intent.payment_method ?? ''));
  intent.last_payment_error = null;
  intent.next_action = null;

  if (card?.asksFor3dSecure && !account.authenticated.includes(intent.id)) {
    intent.status = 'requires_action';
    intent.next_action = { type: 'use_stripe_sdk', use_stripe_sdk: {} };
    announce(account, 'payment_intent.requires_action', intent);
  } else if (leaveProcessing && !card?.decline) {
    intent.status = 'processing';
    announce(account, 'payment_intent.processing', intent);
  } else {
    finishCharge(account, intent, card?.decline);
  }
}

export type ChallengeOutcome = 'complete' | 'fail';

/** Ends a 3D Secure challenge. A manual intent then waits for its server to confirm it again. */
export function authenticate(account: Account, intent: Intent, outcome: ChallengeOutcome): void {
  if (intent.status !== 'requires_action') throw unexpectedState(intent, 'authenticate');
  intent.next_action = null;
  if (outcome === 'fail') return fail(account, intent, AUTHENTICATION_FAILURE);
  account.authenticated.push(intent.id);
  if (intent.confirmation_method === 'manual') intent.status = 'requires_confirmation';
  else charge(account, intent, false);
}
