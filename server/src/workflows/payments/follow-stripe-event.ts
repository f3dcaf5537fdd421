import type Stripe from 'stripe';
import { attemptOfIntent } from '../../records/payments/attempts';
import type { Context } from '../context';
import { followRefunds } from '../refunds/follow-refunds';
import { noteDispute } from '../refunds/note-dispute';
import { settleAttempt } from './settle-attempt';

const INTENT_EVENTS = /^payment_intent\.(succeeded|payment_failed|canceled|processing)$/;
const REFUND_EVENTS = /^(refund\.|charge\.refund)/;
const DISPUTE_EVENTS = /^charge\.dispute\./;

/** Events come late, twice and out of order, so each is only a reason to ask Stripe afresh. */
export async function followStripeEvent(
  context: Context,
  { type, data }: Stripe.Event,
): Promise<void> {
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
