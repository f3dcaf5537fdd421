import { isDeepStrictEqual } from 'node:util';
import type { ApiResponse } from './account';
import { StripeRefusal, type ErrorBody } from './errors';
import type { Fault } from './faults';
import type { Simulation } from './simulation';

interface Call {
  idempotencyKey: string | undefined;
  /** The path and parameters, which a repeat under the same key must match. */
  request: object;
  fault: Fault | undefined;
  run: () => object;
}

export type Responder = (call: Call) => Promise<ApiResponse & { replayed?: true }>;

function failure(status: number, error: ErrorBody): ApiResponse {
  return { status, body: { error } };
}

const EXPLAINED: Record<number, Omit<ErrorBody, 'type'>> = {
  401: { code: 'api_key_expired', message: 'This API key has expired.' },
  403: { message: 'This restricted key lacks the permission for this call.' },
  429: { code: 'rate_limit', message: 'Too many requests came too quickly.' },
};

export function simulatedFailure(status: number): ApiResponse {
  const message = `The simulator was told to answer ${status}.`;
  const type = status < 500 ? 'invalid_request_error' : 'api_error';
  return failure(status, { type, message, ...EXPLAINED[status] });
}

function outcomeOf({ run, fault }: Call): ApiResponse {
  // A 500 comes from inside Stripe and is remembered under its key. Other faults are on the way.
  const crashes = fault?.kind === 'fail' && fault.status === 500;
  if (crashes && fault.when === 'before') return simulatedFailure(500);
  let answer: ApiResponse;
  try {
    answer = { status: 200, body: run() };
  } catch (error) {
    if (!(error instanceof StripeRefusal)) throw error;
    answer = failure(error.status, error.body);
  }
  return crashes ? simulatedFailure(500) : structuredClone(answer);
}

/** Runs each call once for its idempotency key, and replays the answer from then on. */
export function createResponder({ account, commit }: Simulation): Responder {
  const inFlight = new Set<string | undefined>();

  return async (call) => {
    const { idempotencyKey: key, request, fault } = call;
    if (key && inFlight.has(key)) {
      const message = `Another request is in progress with the idempotency key ${key}.`;
      return failure(409, { type: 'idempotency_error', code: 'idempotency_key_in_use', message });
    }
    const earlier = account.answers.find((each) => each.key === key);
    if (earlier) {
      const isSame = isDeepStrictEqual(structuredClone(earlier.request), structuredClone(request));
      if (isSame) return { ...earlier.answer, replayed: true };
      const message = `The idempotency key ${key} was first used with other parameters.`;
      return failure(400, { type: 'idempotency_error', message });
    }

    inFlight.add(key);
    try {
      if (fault?.kind === 'stall' && fault.when === 'before') await fault.gate.pass();
      const answer = outcomeOf(call);
      if (key) account.answers.push({ key, request, answer });
      commit();
      if (fault?.kind === 'stall' && fault.when === 'after') await fault.gate.pass();
      return answer;
    } finally {
      inFlight.delete(key);
    }
  };
}
