import { messages, type Failure } from '@gangway/shared/contract';
import { phrase } from '@gangway/shared/domain';

/** A request that is turned down for a reason that its sender may read. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
    readonly details: Failure['messages'] = [{ text: message }],
  ) {
    super(message);
  }

  toFailure(): Failure {
    const { code: errorCode, message: errorMessage, details } = this;
    return { success: false, result: 0, errorCode, errorMessage, messages: details };
  }
}

/** Also the answer for what exists but is someone else's: a 403 would sign the guest out. */
export function notFound(message: string = messages.notFound): Refusal {
  return new Refusal(404, 'NOT_FOUND', message);
}

class UnknownRoute extends Refusal {
  override toFailure(): Failure {
    return { ...super.toFailure(), isUnknownRoute: true };
  }
}

/** A page reports this against the release that made the call. */
export function unknownRoute(): Refusal {
  return new UnknownRoute(404, 'NOT_FOUND', messages.notFound);
}

export function invalidField(field: string, text: string): Refusal {
  return new Refusal(400, 'INVALID_REQUEST', text, [{ text, field }]);
}

export function notAuthenticated(): Refusal {
  return new Refusal(401, 'NOT_AUTHENTICATED', messages.notAuthenticated);
}

export function busy(): Refusal {
  return new Refusal(
    503,
    'UNAVAILABLE',
    phrase('We are busy just now. Please try again in a moment.'),
  );
}
