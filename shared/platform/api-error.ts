import { generalMessages, type Failure } from '../contract';
import { contactAddress } from './host';
import { reportFault } from './watcher';

/** A guest has no system administrator, so the two messages that name one name the brand instead. */
function withContactAddress(text: string): string {
  const address = contactAddress();
  if (address && text === generalMessages.networkFailure)
    return generalMessages.networkFailureContact(address);
  if (address && text === generalMessages.unexpectedError)
    return generalMessages.unexpectedErrorContact(address);
  return text;
}

/** A call that failed. `message` is fit to show to the guest. */
export class ApiError extends Error {
  readonly code: string | undefined;
  readonly details: Failure['messages'];

  /** `status` is 0 when there was no response. */
  constructor(
    readonly status: number,
    /** The whole response, for a call whose failures say more than the usual. */
    readonly failure?: Partial<Failure> | null,
  ) {
    const fallback =
      status === 0 ? generalMessages.networkFailure : generalMessages.unexpectedError;
    super(withContactAddress(failure?.messages?.[0]?.text ?? fallback));
    this.code = failure?.errorCode;
    this.details = failure?.messages ?? [];
  }

  /** True when the same call may well work a little later. */
  get isTemporary(): boolean {
    // Above 500, the answer is a proxy's or a hotspot's, or says that the server is not ready.
    return [0, 408, 429].includes(this.status) || this.status > 500;
  }
}

/** What to tell the guest about anything that a call threw. If the call is not the cause, ops are told too. */
export function describeFailure(error: unknown): string {
  if (error instanceof ApiError) return error.message;
  reportFault(error);
  return withContactAddress(generalMessages.unexpectedError);
}
