// Each remote bundles this, over the shell's `api`, so that it asks nothing new of the platform.
// The platform is imported by its package's name, which is what federation shares.
import { api, type KeptPost } from '@gangway/shared/platform';
import {
  urlOf,
  type BodyOf,
  type Call,
  type RequestArgument,
  type ResponseOf,
  type UrlPartsOf,
} from '../contract';

/** The platform has no DELETE, and no page needs one. */
export type PageCall = Call & { method: 'GET' | 'POST' | 'PUT' };

/** Makes a call as the signed-in user. Every failure is an `ApiError`. */
export function callApi<C extends PageCall>(
  call: C,
  ...[request]: RequestArgument<C>
): Promise<ResponseOf<C>> {
  const url = urlOf(call, request);
  if (call.method === 'GET') return api.get(url);
  const { body = {}, headers } = (request ?? {}) as {
    body?: object;
    headers?: Record<string, string>;
  };
  return call.method === 'PUT' ? api.put(url, body, headers) : api.post(url, body, headers);
}

/** Saves the file that a call responds with. */
export function downloadFile<C extends Call & { method: 'GET' }>(
  call: C,
  parts: UrlPartsOf<C>,
  fileName: string,
): Promise<void> {
  return api.download(urlOf(call, parts), fileName);
}

/** The `path` and `body` of a post for the outbox, which keeps it as text. */
export function outboxPost<C extends Call & { method: 'POST' }>(
  call: C,
  body: BodyOf<C> & object,
): Pick<KeptPost, 'path' | 'body'> {
  return { path: call.path, body };
}

/** `randomUUID` is missing on a page that is not served over HTTPS. */
export function newIdempotencyKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-');
}
