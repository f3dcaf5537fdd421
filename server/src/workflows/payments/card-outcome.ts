import { CARD_FAILURES, messages } from '@gangway/shared/contract';
import type { CardOutcome } from '@gangway/shared/domain';
import type { Database } from '../../foundation/database/database';
import { Refusal } from '../../foundation/http/refusal';
import { feeCharged } from '../../records/ledger/payments';
import { reloadAttempt } from '../../records/payments/attempts';
import type { Intent } from '../../foundation/stripe/gateway';
import type { Attempt } from '../../records/payments/tables';

function declined(message: string): Refusal {
  return new Refusal(400, CARD_FAILURES.declined, message);
}

/** What to tell the guest, from what is stored: never from what this request alone has seen. */
export async function cardOutcome(
  db: Database,
  attempt: Attempt,
  intent?: Intent | null,
): Promise<CardOutcome> {
  const { status, failure, paymentMethodId, intentId } = await reloadAttempt(db, attempt);
  if (status === 'paid' && !failure) return { kind: 'paid', fee: await feeCharged(db, intentId) };
  if (status === 'paid' || status === 'cancelled') {
    throw new Refusal(400, CARD_FAILURES.closed, failure ?? messages.paymentClosed);
  }
  if (status === 'open') throw declined(failure ?? messages.paymentNotMade);

  const clientSecret = intent?.status === 'requires_action' && intent.client_secret;
  return status === 'authenticating' && clientSecret && paymentMethodId
    ? { kind: 'authenticate', clientSecret, paymentMethodId }
    : { kind: 'checking' };
}
