import type { TokenPair } from '@gangway/shared/contract';
import { outside } from './outside';

/** The password of every demo account. */
export const PASSWORD = 'sail-away';

export interface ServerResponse {
  status: number;
  text: string;
  /** The parsed body, if it is JSON. */
  json: unknown;
}

export interface CallOptions {
  /** The email of a demo account. Without one, the caller is a stranger. */
  as?: string;
  /** Sent as JSON, unless it is a file. */
  body?: object;
  headers?: Record<string, string>;
}

export interface Mail {
  to: string;
  subject: string;
  text: string;
  html: string;
}

let url = '';
const tokens = new Map<string, string>();

export async function startServer(): Promise<void> {
  url = await outside.freshServer();
  tokens.clear();
}

export function fetchFromServer(path: string, init?: RequestInit): Promise<Response> {
  if (!path.startsWith('/')) throw new Error(`A page under test may not call ${path}.`);
  return outside.fetch(url + path, init);
}

export async function startSession(email: string): Promise<TokenPair> {
  const { status, json } = await call('POST /v2/gv/login', { body: { email, password: PASSWORD } });
  if (status !== 200) throw new Error(`${email} cannot sign in.`);
  return json as TokenPair;
}

async function call(request: string, { as, body, ...options }: CallOptions = {}) {
  const [method, path = ''] = request.split(' ');
  const headers = new Headers(options.headers);
  if (as) {
    if (!tokens.has(as)) tokens.set(as, (await startSession(as)).token);
    headers.set('authorization', `Bearer ${tokens.get(as)}`);
  }
  const isFile = body instanceof Blob;
  if (body && !isFile) headers.set('content-type', 'application/json');
  const init = { method, headers, body: isFile ? body : JSON.stringify(body) };
  const response = await fetchFromServer(path, init);
  const text = await response.text();
  const isJson = text && response.headers.get('content-type')?.includes('application/json');
  return {
    status: response.status,
    text,
    json: isJson ? (JSON.parse(text) as unknown) : undefined,
  };
}

/** The test's own line to the server, for acting as someone else. It works while the page is offline. */
export const server = {
  /** `server.call('PUT /v1/…', { as: 'admin@example.com', body })` */
  call: (request: string, options?: CallOptions): Promise<ServerResponse> => call(request, options),

  /** A booking on the wire, as this guest receives it. */
  async booking(as: string, reference: string): Promise<unknown> {
    const { json } = await call(`GET /v2/gv/booking/${reference}`, { as });
    return (json as { data: { guestBooking: { booking: unknown } } }).data.guestBooking.booking;
  },

  /** Every mail that has been sent, oldest first. */
  inbox: async (): Promise<Mail[]> => (await call('GET /demo/inbox.json')).json as Mail[],
};
