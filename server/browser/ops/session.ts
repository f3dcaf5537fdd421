import {
  refreshTokensCall,
  signInCall,
  signOutCall,
  urlOf,
  type Call,
  type Failure,
  type RequestArgument,
  type ResponseOf,
  type TokenPair,
} from '@gangway/shared/contract';

// A session of this tab alone, which no shell reads or can spoil.
const KEY = 'opsSession';
const DEADLINE_MS = 20_000;

export class Refused extends Error {
  constructor(
    readonly status: number,
    message: string,
    readonly code: string,
  ) {
    super(message);
  }
}

export function readSession(): TokenPair | null {
  return JSON.parse(sessionStorage.getItem(KEY) ?? 'null') as TokenPair | null;
}

async function send<C extends Call>(
  call: C,
  ...[request]: RequestArgument<C>
): Promise<ResponseOf<C>> {
  const { body } = (request ?? {}) as { body?: object };
  const deadline = new AbortController();
  setTimeout(() => deadline.abort(), DEADLINE_MS);
  const response = await fetch(urlOf(call, request), {
    method: call.method,
    headers: {
      'accept-language': 'en',
      authorization: `Bearer ${readSession()?.token}`,
      ...(body && { 'content-type': 'application/json' }),
    },
    body: JSON.stringify(body),
    signal: deadline.signal,
  });
  const received: unknown = await response.json();
  if (!response.ok)
    throw new Refused(
      response.status,
      (received as Failure).errorMessage,
      (received as Failure).errorCode,
    );
  return received as ResponseOf<C>;
}

function keep({ token, refreshToken }: TokenPair): void {
  sessionStorage.setItem(KEY, JSON.stringify({ token, refreshToken }));
}

export async function signIn(email: string, password: string, code: string): Promise<void> {
  keep(await send(signInCall, { body: { email, password, code } }));
}

export function signOut(): void {
  const refreshToken = readSession()?.refreshToken;
  sessionStorage.removeItem(KEY);
  if (refreshToken) send(signOutCall, { body: { refreshToken } }).catch(() => undefined);
}

/** Makes a call as the admin, whose token is renewed if it has run out. */
export async function callAsAdmin<C extends Call>(
  call: C,
  ...request: RequestArgument<C>
): Promise<ResponseOf<C>> {
  try {
    return await send(call, ...request);
  } catch (error) {
    const refreshToken = readSession()?.refreshToken;
    if (!(error instanceof Refused && error.status === 401 && refreshToken)) throw error;
    keep(await send(refreshTokensCall, { body: { refreshToken } }));
    return send(call, ...request);
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Refused
    ? error.message
    : 'The server did not answer. It is safe to try again.';
}
