import { CURRENCIES } from '@gangway/shared/domain';
import { z } from 'zod';
import { announce, isLive, newId, unixTime, type Account, type Intent } from './account';
import { charge, forgetAuthentication, unexpectedState } from './charges';
import { invalidRequest, noSuch, StripeRefusal } from './errors';
import { flag, integer, metadata } from './params';
import { findMethod } from './payment-methods';

// Stated apart from the portal's own rules, or a mistake in those could never show in a test.
const MAXIMUM = 99_999_999;
const MINIMUMS: Record<string, number> = {
  ...{ aud: 50, cad: 50, eur: 50, inr: 50, jpy: 50, krw: 50, nzd: 50, php: 50, usd: 50, zar: 50 },
  ...{
    chf: 50,
    czk: 1500,
    dkk: 250,
    gbp: 30,
    huf: 17_500,
    nok: 300,
    pln: 200,
    sek: 300,
    thb: 1000,
  },
};
const LARGER_MAXIMUMS: Record<string, number> = { cop: 9_999_999_999, idr: 999_999_999_999 };

const OPEN: Intent['status'][] = [
  'requires_payment_method',
  'requires_confirmation',
  'requires_action',
];

const anyCall = {
  allowed_payment_method_types: z.array(z.literal('card')),
  payment_method: z.string(),
  receipt_email: z.email(),
};
const details = {
  amount: integer,
  currency: z.string().toLowerCase(),
  description: z.string().max(1000),
  metadata,
  statement_descriptor_suffix: z.string().max(22),
};

export const updateParams = z.strictObject({ ...anyCall, ...details }).partial();
export const confirmParams = z.strictObject({ ...anyCall, use_stripe_sdk: flag }).partial();
export const createParams = updateParams.extend({
  amount: details.amount,
  currency: details.currency,
  confirm: flag.optional(),
  confirmation_method: z.enum(['automatic', 'manual']).optional(),
  use_stripe_sdk: flag.optional(),
});
export const cancelParams = z.strictObject({
  cancellation_reason: z
    .enum(['abandoned', 'duplicate', 'fraudulent', 'requested_by_customer'])
    .optional(),
});

function checkAmount(amount: number, currency: string) {
  if (!CURRENCIES.some((code) => code.toLowerCase() === currency)) {
    throw invalidRequest(`Invalid currency: ${currency}.`, { param: 'currency' });
  }
  if (['isk', 'ugx'].includes(currency) && amount % 100 !== 0) {
    throw invalidRequest(`An amount in ${currency} must be divisible by 100.`, { param: 'amount' });
  }
  const [minimum, maximum] = [MINIMUMS[currency] ?? 1, LARGER_MAXIMUMS[currency] ?? MAXIMUM];
  if (amount < minimum) {
    const message = `Amount must be at least ${minimum} in the smallest unit of ${currency}.`;
    throw invalidRequest(message, { code: 'amount_too_small', param: 'amount' });
  }
  if (amount > maximum) {
    const message = `Amount must be no more than ${maximum} in the smallest unit of ${currency}.`;
    throw invalidRequest(message, { code: 'amount_too_large', param: 'amount' });
  }
}

export function findIntent(account: Account, id: string, statusIfMissing = 404): Intent {
  const intent = account.intents.find((each) => each.id === id);
  if (!intent) throw noSuch('payment_intent', id, statusIfMissing);
  return intent;
}

function attach(account: Account, intent: Intent, methodId: string | undefined) {
  if (methodId === undefined || methodId === intent.payment_method) return;
  findMethod(account, methodId, 400);
  const isSpent = account.intents.some(
    (other) => other.payment_method === methodId && other.status === 'succeeded',
  );
  if (isSpent && !methodId.startsWith('pm_card_')) {
    const message = 'This PaymentMethod was used without a Customer and may not be used again.';
    throw invalidRequest(message, { param: 'payment_method' });
  }
  forgetAuthentication(account, intent);
  intent.payment_method = methodId;
  intent.status = 'requires_confirmation';
  intent.next_action = null;
}

export function confirmIntent(
  account: Account,
  intent: Intent,
  params: z.output<typeof confirmParams>,
  leaveProcessing: boolean,
): Intent {
  if (!OPEN.includes(intent.status)) throw unexpectedState(intent, 'confirm');
  attach(account, intent, params.payment_method);
  if (!intent.payment_method) throw unexpectedState(intent, 'confirm');
  charge(account, intent, leaveProcessing);
  if (!intent.last_payment_error) return intent;
  throw new StripeRefusal(402, { ...intent.last_payment_error, payment_intent: intent });
}

export function createIntent(
  account: Account,
  params: z.output<typeof createParams>,
  leaveProcessing: boolean,
): Intent {
  checkAmount(params.amount, params.currency);
  const id = newId('pi');
  const intent: Intent = {
    id,
    object: 'payment_intent',
    created: unixTime(),
    livemode: isLive(account),
    amount: params.amount,
    amount_received: 0,
    currency: params.currency,
    status: 'requires_payment_method',
    client_secret: newId(`${id}_secret`),
    confirmation_method: params.confirmation_method ?? 'automatic',
    description: params.description ?? null,
    metadata: params.metadata ?? {},
    payment_method: null,
    latest_charge: null,
    last_payment_error: null,
    next_action: null,
    cancellation_reason: null,
  };
  attach(account, intent, params.payment_method);
  account.intents.push(intent);
  announce(account, 'payment_intent.created', intent);
  return params.confirm ? confirmIntent(account, intent, {}, leaveProcessing) : intent;
}

export function updateIntent(
  account: Account,
  intent: Intent,
  params: z.output<typeof updateParams>,
): Intent {
  const { amount = intent.amount, currency = intent.currency } = params;
  const changesCharge = params.amount ?? params.currency ?? params.payment_method;
  if (changesCharge !== undefined && !OPEN.includes(intent.status)) {
    throw unexpectedState(intent, 'update');
  }
  checkAmount(amount, currency);
  attach(account, intent, params.payment_method);
  if (amount !== intent.amount) forgetAuthentication(account, intent);
  return Object.assign(intent, {
    amount,
    currency,
    last_payment_error: null,
    description: params.description ?? intent.description,
    metadata: { ...intent.metadata, ...params.metadata },
  });
}

export function cancelIntent(
  account: Account,
  intent: Intent,
  params: z.output<typeof cancelParams>,
): Intent {
  if (!OPEN.includes(intent.status)) throw unexpectedState(intent, 'cancel');
  intent.status = 'canceled';
  intent.next_action = null;
  intent.cancellation_reason = params.cancellation_reason ?? null;
  announce(account, 'payment_intent.canceled', intent);
  return intent;
}
