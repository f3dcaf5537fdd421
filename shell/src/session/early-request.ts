import { summaryPath } from '@gangway/shared/contract';
import { fetchApi } from './fetch-api';
import { claimsOf, readTokens } from './token-store';

declare global {
  interface Window {
    /** How the early script hands its request to the main bundle. */
    earlyRequest?: { path: string; token: string; response: Promise<Response> };
  }
}

export function startEarlyRequest(): void {
  const token = readTokens()?.token;
  const match = /^\/(?:booking(?:\/([\w.-]+)(?:\/.*)?)?\/?)?$/.exec(location.pathname);
  if (!token || !match || claimsOf(token)?.group !== 'guest') return;

  const path = summaryPath(match[1]);
  const response = fetchApi(path, {}, token);
  // Whoever takes the response deals with a failure.
  response.catch(() => undefined);
  window.earlyRequest = { path, token, response };
}

/** The early response, if this is the first request and the very one that was made. */
export function takeEarlyResponse(path: string, token: string): Promise<Response> | undefined {
  const early = window.earlyRequest;
  delete window.earlyRequest;
  return early?.path === path && early.token === token ? early.response : undefined;
}
