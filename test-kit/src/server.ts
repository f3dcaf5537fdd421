import type { TokenPair } from '@gangway/shared/contract';
import { waitFor } from '@testing-library/dom';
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

const ADMIN = 'admin@example.com';

let url = '';
let earlierMails = 0;
const requests: Promise<Response>[] = [];
const tokens = new Map<string, string>();

const wholeInbox = async () => (await call('GET /demo/inbox.json')).json as Mail[];

export async function startServer(): Promise<void> {
  url = await outside.freshServer();
  tokens.clear();
  earlierMails = (await wholeInbox()).length;
}

/** What a test leaves under way must not land in the next one's data. */
export async function requestsEnded(): Promise<void> {
  await Promise.allSettled(requests.splice(0));
}

export function fetchFromServer(path: string, init?: RequestInit): Promise<Response> {
  if (!path.startsWith('/')) throw new Error(`A page under test may not call ${path}.`);
  const request = outside.fetch(url + path, init);
  requests.push(request);
  return request;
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

async function callAsAdmin(request: string, body?: object): Promise<unknown> {
  const { status, text, json } = await call(request, { as: ADMIN, body });
  if (status !== 200) throw new Error(`${request} failed: ${text}`);
  return (json as { data?: unknown }).data;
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

  /** Gives the response's `data`, and throws on a failure. */
  asAdmin: callAsAdmin,

  importBookings: (...lines: string[]): Promise<unknown> =>
    callAsAdmin('POST /v2/office/imports/bookings?noMail=true', new Blob([lines.join('\n')])),

  /** A link that opens an admin's view of a booking. */
  async viewAsLink(reference: string): Promise<string> {
    return ((await callAsAdmin('POST /v2/office/view-as', { reference })) as { url: string }).url;
  },

  /** Waits for a mail to this address, and gives its first link. */
  linkMailedTo: (address: string): Promise<string> =>
    waitFor(async () => {
      const mail = (await server.inbox()).findLast(({ to }) => to === address);
      const link = /http\S+/.exec(mail?.text ?? '')?.[0];
      if (!link) throw new Error(`No link has been mailed to ${address}.`);
      return link;
    }),

  /** Every mail that this test has caused, oldest first. */
  inbox: async (): Promise<Mail[]> => (await wholeInbox()).slice(earlierMails),
};
