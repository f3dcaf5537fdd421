import type { BodyOf, Call } from '@gangway/shared/contract';

/** For a call that must get there even if the tab is closed straight after. */
export function lastingRequest<C extends Call>({ method }: C, body: BodyOf<C>): RequestInit {
  const headers = { 'content-type': 'application/json' };
  return { method, headers, body: JSON.stringify(body), keepalive: true };
}
