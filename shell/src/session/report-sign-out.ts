import { endSessionCall } from '@gangway/shared/contract';
import { lastingRequest } from '../lasting-request';
import { fetchApi } from './fetch-api';

const PREFIX = 'signedOut:';
const RETRY_MS = 15_000;

/** True once the server has the news. A hotspot's login page answers 200 too, but not like this. */
async function post(sessionId: string): Promise<boolean> {
  const request = lastingRequest(endSessionCall, { sessionId });
  const response = await fetchApi(endSessionCall.path, request);
  const { result, errorCode } = (await response.json()) as { result?: number; errorCode?: string };
  return result === 1 || errorCode === 'INVALID_REQUEST';
}

function report(sessionId: string): void {
  post(sessionId).then(
    (isKnown) => isKnown && localStorage.removeItem(PREFIX + sessionId),
    () => undefined,
  );
}

/** Until the server has heard, the device keeps the session's id, which can end it but not use it. */
export function reportSignOut(sessionId: string): void {
  report(sessionId);
  try {
    localStorage.setItem(PREFIX + sessionId, '');
  } catch {
    // A full device must still sign out.
  }
}

/** Reports the sign-outs that the server missed, whoever is or is not signed in by now. */
export function reportMissedSignOuts(): void {
  function reportAll() {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(PREFIX)) report(key.slice(PREFIX.length));
    }
  }
  reportAll();
  addEventListener('online', reportAll);
  // A weak signal comes back without an event.
  setInterval(reportAll, RETRY_MS);
}
