import {
  accountMessages,
  generalMessages,
  refreshTokensCall,
  type ResponseOf,
} from '@gangway/shared/contract';
import { sessionStore } from '@gangway/shared/platform';
import { lastingRequest } from '../lasting-request';
import { takeEarlyResponse } from './early-request';
import { fetchApi } from './fetch-api';
import { endSession } from './session';
import { readTokens, refreshRetryKey, saveTokens } from './token-store';

let refreshing: Promise<void> | undefined;

function isRefused({ status }: Response): boolean {
  return status === 401 || status === 403;
}

function currentToken(): string | undefined {
  return sessionStore.getState().viewer ? readTokens()?.token : undefined;
}

/** Throws when the server gave no verdict, which leaves the guest signed in. */
async function replaceToken(refused: string): Promise<void> {
  const tokens = readTokens();
  // Another request or another tab has done it already.
  if (tokens?.token !== refused) return;

  const body = { refreshToken: tokens.refreshToken, retryKey: refreshRetryKey() };
  const response = await fetchApi(refreshTokensCall.path, lastingRequest(refreshTokensCall, body));
  if (!response.ok && response.status !== 401) throw new Error('Could not refresh.');
  const fresh = response.ok
    ? ((await response.json()) as ResponseOf<typeof refreshTokensCall>)
    : null;
  // The guest may have signed out while the response was on its way.
  if (fresh && currentToken() === refused) saveTokens(fresh);
}

/** One at a time in this tab and, where the browser has locks, across tabs. */
function refresh(refused: string): Promise<void> {
  const work = () => replaceToken(refused);
  refreshing ??= (async () => {
    await ('locks' in navigator ? navigator.locks.request('refresh-token', work) : work());
  })().finally(() => (refreshing = undefined));
  return refreshing;
}

/** Sends a request with the viewer's token: after a refusal one refresh, after a second, sign-out. */
export async function send(path: string, init: RequestInit): Promise<Response> {
  const { viewer } = sessionStore.getState();
  const isSameViewer = () => viewer === sessionStore.getState().viewer;
  // With a token that had run out, a file would be sent whole, refused, and sent again.
  const beforeUpload = init.body instanceof Blob && currentToken();
  await (beforeUpload ? refresh(beforeUpload) : refreshing);
  const token = isSameViewer() ? currentToken() : undefined;
  if (!token) return fetchApi(path, init);

  let response = await (takeEarlyResponse(path, token) ?? fetchApi(path, init, token));
  if (!isRefused(response)) return response;

  await refresh(token);
  if (!isSameViewer()) return response;
  const fresh = currentToken();
  if (fresh && fresh !== token) response = await fetchApi(path, init, fresh);

  if (isRefused(response) && isSameViewer()) {
    endSession(
      viewer?.isAdminView
        ? { notice: () => accountMessages.viewAsEnded, keepsPlace: false }
        : { notice: () => generalMessages.notAuthenticated, keepsPlace: true },
    );
  }
  return response;
}
