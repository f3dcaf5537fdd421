import { summaryPath } from '@gangway/shared/contract';
import { fetchApi } from './fetch-api';
import { claimsOf, readTokens } from './token-store';

declare global {
  interface Window {
    /** How the early script hands its request to the main bundle. */
    earlyRequest?: { path: string; token: string; language: string; response: Promise<Response> };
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
  window.earlyRequest = { path, token, language: document.documentElement.lang, response };
}

/** The early response, if this is the first request and the very one that was made. */
export function takeEarlyResponse(path: string, token: string): Promise<Response> | undefined {
  const early = window.earlyRequest;
  delete window.earlyRequest;
  const isSame = early?.path === path && early.token === token;
  return isSame && early.language === document.documentElement.lang ? early.response : undefined;
}
