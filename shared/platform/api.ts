import {
  PROGRESS_CONTENT_TYPE,
  confirmPaymentCall,
  payByCardCall,
  type Failure,
} from '../contract';
import { ApiError } from './api-error';
import { theHost } from './host';
import { readJsonLines } from './read-lines';
import { whileRemembered, type SentCard } from './sent-cards';
import { watcher } from './watcher';

async function call<Result>(
  path: string,
  init: RequestInit,
  read: (response: Response) => Promise<Result>,
): Promise<Result> {
  // Made now, while the stack still shows which release is calling.
  const caller = new Error(`${init.method} ${path.split('?')[0]}`);
  try {
    const response = await theHost().send(path, init);
    if (response.ok) return await read(response);
    throw new ApiError(
      response.status,
      (await response.json().catch(() => null)) as Failure | null,
    );
  } catch (error) {
    // A body that breaks off, or a hotspot's login page in its place, is no answer either.
    const failure = error instanceof ApiError ? error : new ApiError(0);
    if (failure.failure?.isUnknownRoute) watcher()?.failed('call', caller);
    throw Object.assign(failure, { stack: caller.stack });
  }
}

function callJson<Result>(
  method: string,
  path: string,
  body?: object,
  headers?: Record<string, string>,
): Promise<Result> {
  const json = body && {
    body: JSON.stringify(body),
    headers: { ...headers, 'content-type': 'application/json' },
  };
  return call(path, { method, ...json }, (response) => response.json() as Promise<Result>);
}

/** Calls the server as the signed-in user. Every failure is an `ApiError`. */
export const api = {
  get: <Result>(path: string): Promise<Result> => callJson('GET', path),
  post: <Result>(path: string, body: object, headers?: Record<string, string>): Promise<Result> => {
    const send = () => callJson<Result>('POST', path, body, headers);
    // Here, so that it holds for every release of the Checkout.
    const sendsCard = path === payByCardCall.path || path === confirmPaymentCall.path;
    return sendsCard ? whileRemembered(body as SentCard, send) : send();
  },
  put: <Result>(path: string, body: object, headers?: Record<string, string>): Promise<Result> =>
    callJson('PUT', path, body, headers),

  /** Posts a file, and waits for as long as the server works on it or until `signal` aborts. */
  upload<Result, Progress>(
    path: string,
    file: Blob,
    { signal, onProgress }: { signal?: AbortSignal; onProgress: (progress: Progress) => void },
  ): Promise<Result> {
    const headers = { accept: `${PROGRESS_CONTENT_TYPE}, application/json` };
    return call(path, { method: 'POST', headers, body: file, signal }, async (response) => {
      let last: object | undefined;
      for await (const line of readJsonLines(response)) {
        if ('progress' in line) onProgress(line.progress as Progress);
        else last = line;
      }
      if (!last) throw new ApiError(0);
      // The status went out with the first line of progress, before the outcome was known.
      if ('errorCode' in last) throw new ApiError(response.status, last as Failure);
      return last as Result;
    });
  },

  /** Saves a file that needs a sign-in, which a plain link could not fetch. */
  async download(path: string, fileName: string): Promise<void> {
    const file = await call(path, { method: 'GET' }, (response) => response.blob());
    const href = URL.createObjectURL(file);
    Object.assign(document.createElement('a'), { href, download: fileName }).click();
    // Safari reads the file only after its own "Download?" prompt.
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  },
};
