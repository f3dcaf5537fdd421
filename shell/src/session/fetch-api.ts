import { abortAfter } from '../deadline';
import { siteConfig } from '../site-config';

/** On a weak signal a request can hang for minutes; failing lets it be tried again. */
const DEADLINE_MS = 20_000;

export function fetchApi(path: string, init: RequestInit, token?: string): Promise<Response> {
  const headers = new Headers(init.headers);
  if (token) headers.set('authorization', `Bearer ${token}`);
  // A file takes as long as it takes, so its sender decides when to give up.
  const signal = init.body instanceof Blob ? init.signal : abortAfter(DEADLINE_MS);
  return fetch(siteConfig.apiUrl + path, { ...init, headers, signal });
}

export function postRefreshToken(
  path: string,
  refreshToken: string,
  retryKey?: string,
): Promise<Response> {
  const headers = { 'content-type': 'application/json' };
  const body = JSON.stringify({ refreshToken, retryKey });
  // keepalive: the swap must finish even if the tab is closed straight after.
  return fetchApi(path, { method: 'POST', headers, body, keepalive: true });
}
