import { fetchFromServer } from './server';

/** Looked for in a request's method and path, such as `PUT /v1/bookings/1/bookingpassengers/2`. */
export type Pattern = string | RegExp;

/** A request that the page has made, and that waits to be told its fate. */
export interface HeldRequest {
  path: string;
  /** The parsed body, if it is JSON. */
  body: unknown;
  /** Lets it through, and the response back. */
  pass: (toPath?: string) => Promise<void>;
  /** It never reaches the server. */
  drop: () => void;
  /** The server acts on it, but the page never hears. Gives the status. */
  loseResponse: () => Promise<number>;
  /** Answers in the server's place, as a proxy or a hotspot would. */
  respond: (status: number, body?: object | string) => void;
}

interface Rule {
  pattern: Pattern;
  handle: (request: HeldRequest) => unknown;
}

let rules: Rule[] = [];
let made: { line: string; body: unknown }[] = [];
let isOnline = true;

Object.defineProperty(navigator, 'onLine', { get: () => isOnline });

const matches = (pattern: Pattern, line: string) =>
  typeof pattern === 'string' ? line.includes(pattern) : pattern.test(line);

function setOnline(value: boolean) {
  isOnline = value;
  dispatchEvent(new Event(value ? 'online' : 'offline'));
}

/** The page's `fetch`. */
export function pageFetch(path: string, init: RequestInit = {}): Promise<Response> {
  const line = `${init.method ?? 'GET'} ${path}`;
  const body: unknown = typeof init.body === 'string' ? JSON.parse(init.body) : undefined;
  made.push({ line, body });

  return new Promise((resolve, reject) => {
    const drop = () => reject(new TypeError('Failed to fetch'));
    if (!isOnline) return drop();
    init.signal?.addEventListener('abort', drop);
    const request: HeldRequest = {
      path,
      body,
      drop,
      pass: (toPath = path) => fetchFromServer(toPath, init).then(resolve, drop),
      loseResponse: async () => (await fetchFromServer(path, init).finally(drop)).status,
      respond: (status, content) =>
        resolve(
          typeof content === 'object'
            ? Response.json(content, { status })
            : new Response(content, { status }),
        ),
    };
    const rule = rules.findLast(({ pattern }) => matches(pattern, line));
    void (rule ? rule.handle(request) : request.pass());
  });
}

export function resetNetwork(): void {
  [rules, made, isOnline] = [[], [], true];
}

/** What lies between the page and the server. */
export const network = {
  /** Every request fails, and the browser knows that it is offline. */
  goOffline: (): void => setOnline(false),
  goOnline: (): void => setOnline(true),

  /** Decides the fate of every such request. Gives back the function that stops it. */
  intercept(pattern: Pattern, handle: (request: HeldRequest) => unknown): () => void {
    const rule = { pattern, handle };
    rules.push(rule);
    return () => void (rules = rules.filter((other) => other !== rule));
  },

  /** Drops every such request, though the browser thinks that it is online. */
  cut: (pattern: Pattern): (() => void) => network.intercept(pattern, ({ drop }) => drop()),

  /** Holds the next such request. Call it before the action, and await it after. */
  holdNext: (pattern: Pattern): Promise<HeldRequest> =>
    new Promise((resolve) => {
      const stop = network.intercept(pattern, (request) => {
        stop();
        resolve(request);
      });
    }),

  /** The bodies of all such requests that the page has made, in order. */
  sent: (pattern: Pattern): unknown[] =>
    made.filter(({ line }) => matches(pattern, line)).map(({ body }) => body),
};
