import type { FastifyInstance } from 'fastify';
import { announce, newId, type Intent, type Refund } from './account';
import { authenticate, finishCharge, unexpectedState, type ChallengeOutcome } from './charges';
import { invalidRequest, noSuch } from './errors';
import { Gate, OPERATIONS, type FaultOptions, type Operation } from './faults';
import { findIntent } from './payment-intents';
import { findRefund, settleRefund } from './refunds';
import type { Simulation } from './simulation';

type Outcome = 'succeeded' | 'failed';

/** How a test watches and steers the simulator. Nothing here depends on timing. */
export interface StripeControls {
  /** Oldest first. */
  intents: () => Intent[];
  refunds: () => Refund[];

  /** Holds requests until `resume`. Meanwhile a retry under the same key gets 409. */
  stall: (operation: Operation, options?: FaultOptions) => void;
  /** Resolves once a request has reached the stall. */
  stalled: (operation: Operation) => Promise<void>;
  /** Closes the connection without an answer. */
  drop: (operation: Operation, options?: FaultOptions) => void;
  fail: (operation: Operation, status: number, options?: FaultOptions) => void;
  /** Answers every call with 401, until `resume`. */
  revokeKey: () => void;
  /** Ends the fault of one operation, or of all, and lets stalled requests go on. */
  resume: (operation?: Operation) => void;

  holdWebhooks: () => void;
  /** Resolves once the portal has taken them all. */
  releaseWebhooks: (options?: { newestFirst?: boolean }) => Promise<void>;
  /** Sends every event so far again, even if held, and resolves once the portal has taken them. */
  repeatWebhooks: (options?: { newIds?: boolean }) => Promise<void>;
  webhooksDelivered: () => Promise<void>;

  /** While on, a charge that would succeed stays `processing` until `settleIntent`. */
  leaveProcessing: (on?: boolean) => void;
  settleIntent: (id: string, outcome: Outcome) => void;
  /** While on, a new refund stays `pending` until `settleRefund`. */
  leaveRefundsPending: (on?: boolean) => void;
  settleRefund: (id: string, outcome: Outcome) => void;
  /** Answers an intent's 3D Secure challenge, as the cardholder would. */
  authenticate: (intentId: string, outcome?: ChallengeOutcome) => void;
  /** Sends `charge.dispute.created` for a paid intent. Its amount can exceed the charge's. */
  dispute: (intentId: string, options?: { amount?: number }) => void;
  /** Sends `charge.dispute.closed`, with the bank's verdict on that intent's latest dispute. */
  closeDispute: (intentId: string, verdict: 'won' | 'lost') => void;
}

export function createControls({ account, faults, webhooks, commit }: Simulation): StripeControls {
  function release() {
    webhooks.isHeld = false;
    commit();
    return webhooks.delivered();
  }

  return {
    intents: () => structuredClone(account.intents),
    refunds: () => structuredClone(account.refunds),

    stall: (operation, options) =>
      faults.set(operation, { kind: 'stall', gate: new Gate() }, options),
    stalled: (operation) =>
      faults.gateOf(operation)?.reached ??
      Promise.reject(invalidRequest(`${operation} has not been told to stall.`)),
    drop: (operation, options) => faults.set(operation, { kind: 'drop' }, options),
    fail: (operation, status, options) => faults.set(operation, { kind: 'fail', status }, options),
    revokeKey: () => OPERATIONS.forEach((each) => faults.set(each, { kind: 'fail', status: 401 })),
    resume: (operation) =>
      (operation ? [operation] : OPERATIONS).forEach((each) => faults.clear(each)),

    holdWebhooks: () => void (webhooks.isHeld = true),
    releaseWebhooks({ newestFirst } = {}) {
      if (newestFirst) account.undelivered.reverse();
      return release();
    },
    repeatWebhooks({ newIds } = {}) {
      for (const event of account.events) {
        account.undelivered.push({ ...event, id: newIds ? newId('evt') : event.id });
      }
      return release();
    },
    webhooksDelivered: () => webhooks.delivered(),

    leaveProcessing: (on = true) => void (faults.leaveProcessing = on),
    settleIntent(id, outcome) {
      const intent = findIntent(account, id);
      if (intent.status !== 'processing') throw unexpectedState(intent, 'settle');
      finishCharge(account, intent, outcome === 'failed' ? 'generic_decline' : undefined);
      commit();
    },
    leaveRefundsPending: (on = true) => void (faults.leaveRefundsPending = on),
    settleRefund(id, outcome) {
      settleRefund(account, findRefund(account, id), outcome);
      commit();
    },
    authenticate(intentId, outcome = 'complete') {
      authenticate(account, findIntent(account, intentId), outcome);
      commit();
    },
    dispute(intentId, { amount } = {}) {
      const intent = findIntent(account, intentId);
      if (intent.status !== 'succeeded') throw unexpectedState(intent, 'dispute');
      account.disputed.push(intent.id);
      announce(account, 'charge.dispute.created', {
        id: newId('dp'),
        object: 'dispute',
        amount: amount ?? intent.amount,
        currency: intent.currency,
        charge: intent.latest_charge,
        payment_intent: intent.id,
        reason: 'fraudulent',
        status: 'needs_response',
      });
      commit();
    },
    closeDispute(intentId, status) {
      const dispute = account.events
        .filter(({ type }) => type === 'charge.dispute.created')
        .map(({ data }) => data.object as { payment_intent: string })
        .reverse()
        .find(({ payment_intent }) => payment_intent === intentId);
      if (!dispute) throw noSuch('dispute', intentId);
      if (status === 'won') account.disputed = account.disputed.filter((id) => id !== intentId);
      announce(account, 'charge.dispute.closed', { ...dispute, status });
      commit();
    },
  };
}

/** For a test in another process: `POST /controls/<name>` with the arguments as a JSON array. */
export function controlRoutes(app: FastifyInstance, controls: StripeControls): void {
  const byName = new Map<string, (...args: unknown[]) => unknown>(Object.entries(controls));

  app.post<{ Params: { name: string } }>('/controls/:name', async ({ params, body, headers }) => {
    const control = byName.get(params.name);
    if (!control) throw noSuch('control', params.name);
    // Another site's page cannot send JSON here, as nothing answers its preflight.
    if (!headers['content-type']?.startsWith('application/json') || !Array.isArray(body)) {
      throw invalidRequest("Send the control's arguments as a JSON array.");
    }
    return { result: await control(...(body as unknown[])) };
  });
}
