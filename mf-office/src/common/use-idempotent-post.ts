import { callApi, newIdempotencyKey } from '@gangway/shared/client';
import {
  KEY_REUSED,
  type BodyOf,
  type Call,
  type RequestArgument,
  type RequestOf,
  type ResponseOf,
} from '@gangway/shared/contract';
import { ApiError } from '@gangway/shared/platform';
import { useState } from 'react';

const NO_RESPONSE =
  'No answer came, so this may or may not have gone through. It is safe to send it again: it will count once.';

const ALREADY_DONE = 'Your earlier try went through, with the details that it had then.';

function reworded({ status }: ApiError, text: string): ApiError {
  return new ApiError(status, { messages: [{ text }] });
}

/** Posts under one idempotency key for as long as its form is open, so that it happens once. */
export function useIdempotentPost<C extends Call & { method: 'POST' }>(
  call: C,
  params: RequestOf<C>['params'],
  whereToLook = 'Close this to see it in the ledger.',
): (body: BodyOf<C>) => Promise<ResponseOf<C>> {
  const [key] = useState(newIdempotencyKey);
  return async (body) => {
    try {
      const request = { params, body, headers: { 'idempotency-key': key } };
      return await callApi(call, ...([request] as unknown as RequestArgument<C>));
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (error.code === KEY_REUSED) throw reworded(error, `${ALREADY_DONE} ${whereToLook}`);
      throw error.status === 0 || error.status >= 500 ? reworded(error, NO_RESPONSE) : error;
    }
  };
}
