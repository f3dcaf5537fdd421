import { z } from 'zod';
import { announce, newId, unixTime, type Account, type Refund } from './account';
import { invalidRequest, noSuch } from './errors';
import { integer, metadata } from './params';
import { findIntent } from './payment-intents';

export const refundParams = z.strictObject({
  payment_intent: z.string(),
  amount: integer.refine((amount) => amount > 0, 'must be above zero').optional(),
  reason: z.enum(['duplicate', 'fraudulent', 'requested_by_customer']).optional(),
  metadata: metadata.optional(),
});

export const refundListParams = z.strictObject({
  payment_intent: z.string().optional(),
  limit: integer.refine((limit) => limit >= 1 && limit <= 100, 'must be 1 to 100').default(10),
  starting_after: z.string().optional(),
});

export function findRefund(account: Account, id: string): Refund {
  const refund = account.refunds.find((each) => each.id === id);
  if (!refund) throw noSuch('refund', id);
  return refund;
}

export function createRefund(
  account: Account,
  params: z.output<typeof refundParams>,
  leavePending: boolean,
): Refund {
  const intent = findIntent(account, params.payment_intent, 400);
  if (intent.status !== 'succeeded') {
    throw invalidRequest(`PaymentIntent ${intent.id} has no successful charge to refund.`);
  }
  if (account.disputed.includes(intent.id)) {
    const message = `Charge ${intent.latest_charge} has been charged back, so it cannot be refunded.`;
    throw invalidRequest(message, { code: 'charge_disputed' });
  }
  const left = account.refunds
    .filter(({ payment_intent, status }) => payment_intent === intent.id && status !== 'failed')
    .reduce((rest, { amount }) => rest - amount, intent.amount_received);
  if (left === 0) {
    const code = 'charge_already_refunded';
    throw invalidRequest(`Charge ${intent.latest_charge} has already been refunded.`, { code });
  }
  const { amount = left } = params;
  if (amount > left) {
    const message = `Refund amount (${amount}) is greater than unrefunded amount (${left}).`;
    throw invalidRequest(message, { param: 'amount' });
  }

  const refund: Refund = {
    id: newId('re'),
    object: 'refund',
    created: unixTime(),
    amount,
    currency: intent.currency,
    status: leavePending ? 'pending' : 'succeeded',
    payment_intent: intent.id,
    charge: intent.latest_charge,
    reason: params.reason ?? null,
    metadata: params.metadata ?? {},
  };
  account.refunds.push(refund);
  announce(account, 'refund.created', refund);
  return refund;
}

/** Newest first, a page at a time. */
export function listRefunds(account: Account, params: z.output<typeof refundListParams>): object {
  const { payment_intent, limit, starting_after } = params;
  if (payment_intent) findIntent(account, payment_intent, 400);
  const all = account.refunds
    .filter((refund) => !payment_intent || refund.payment_intent === payment_intent)
    .reverse();
  const rest = all.slice(all.findIndex(({ id }) => id === starting_after) + 1);
  const data = rest.slice(0, limit);
  return { object: 'list', url: '/v1/refunds', data, has_more: rest.length > limit };
}

/** A bank can also send back a refund that had already succeeded. */
export function settleRefund(
  account: Account,
  refund: Refund,
  outcome: 'succeeded' | 'failed',
): void {
  if (refund.status === 'failed') throw invalidRequest(`Refund ${refund.id} has already failed.`);
  refund.status = outcome;
  if (outcome === 'failed') refund.failure_reason = 'expired_or_canceled_card';
  announce(account, 'refund.updated', refund);
  if (outcome === 'failed') announce(account, 'refund.failed', refund);
}
