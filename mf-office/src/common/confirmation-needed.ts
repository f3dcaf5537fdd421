import { PLEASE_CONFIRM } from '@gangway/shared/contract';
import { ApiError } from '@gangway/shared/platform';

/** Thrown while a form is sent, to ask whether the clerk means it. Its message says why. */
export class ConfirmationNeeded extends Error {}

/** For a call that was sent with `askFirst`. */
export function askingFirst<Result>(call: Promise<Result>): Promise<Result> {
  return call.catch((error: unknown) => {
    const hasWarnings = error instanceof ApiError && error.code === PLEASE_CONFIRM;
    throw hasWarnings ? new ConfirmationNeeded(error.message) : error;
  });
}
