import { abortAfter } from '../deadline';
import { siteConfig } from '../site-config';

/** On a weak signal a request can hang for minutes; failing lets it be tried again. */
const DEADLINE_MS = 20_000;

export function fetchApi(path: string, init: RequestInit, token?: string): Promise<Response> {
  const headers = new Headers(init.headers);
  headers.set('accept-language', document.documentElement.lang || 'en');
  // eslint-disable-next-line words/bare -- Nobody reads it.
  if (token) headers.set('authorization', `Bearer ${token}`);
  // A file takes as long as it takes, so its sender decides when to give up.
  const signal = init.body instanceof Blob ? init.signal : abortAfter(DEADLINE_MS);
  return fetch(siteConfig.apiUrl + path, { ...init, headers, signal });
}
