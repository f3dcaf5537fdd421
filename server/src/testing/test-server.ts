import { addSeconds } from 'date-fns';
import { once } from 'node:events';
import { cpSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openContext } from '../entries/server/open-context';
import { readAdminToken } from '../foundation/admin-token';
import type { Rest } from '../entries/chores/chores';
import { createLog } from '../foundation/log';
import type { Context } from '../workflows/context';
import { startServer } from '../entries/server/server';
import { readSettings, type Environment } from '../foundation/settings';
import { freePort } from '../../../scripts/free-port.js';
import { startMailRelay, type MailRelay } from './mail-relay';

export const TEST_START_TIME = '2028-01-10T12:00:00Z';

export interface TestResponse {
  status: number;
  headers: Headers;
  text: string;
  /** The parsed JSON, if that is what came back. */
  body: unknown;
}

export interface TestServer {
  url: string;
  context: Context;
  relay: MailRelay;
  adminToken: string;
  /** Every line that the server has logged. */
  logs: string[];
  /** The clock stands still until a test moves it. */
  setTime: (instant: string) => void;
  passSeconds: (seconds: number) => void;
  /** `call('POST /v2/gv/login', { body })` */
  call: (
    request: string,
    options?: {
      token?: string;
      body?: unknown;
      headers?: Record<string, string>;
      signal?: AbortSignal;
    },
  ) => Promise<TestResponse>;
  stop: () => Promise<void>;
}

export async function makeDataDir(): Promise<string> {
  const dataDir = await mkdtemp(join(tmpdir(), 'gangway-test-'));
  const blank = process.env.GANGWAY_TEST_BLANK_DATA;
  if (blank) cpSync(blank, dataDir, { recursive: true });
  return dataDir;
}

/** With the clock still, no chore comes round again by itself to race a test. */
const untilStopped: Rest = async (_ms, signal) => signal.aborted || once(signal, 'abort');

/** The real server on a real database. Only the mail relay and the clock are stand-ins. */
export async function startTestServer(env: Environment = {}): Promise<TestServer> {
  const [dataDir, relay] = await Promise.all([makeDataDir(), startMailRelay()]);
  const port = env.PORT ?? (await freePort());
  const url = `http://127.0.0.1:${port}`;
  const settings = readSettings({
    PORT: String(port),
    PUBLIC_URL: url,
    GANGWAY_DATA_DIR: dataDir,
    GANGWAY_SECRET: 'a secret that is only used by the tests',
    SMTP_URL: relay.url,
    ...env,
  });
  let time = new Date(TEST_START_TIME);
  const logs: string[] = [];
  const log = createLog('info', { write: (line) => logs.push(line) });
  const context = await openContext(settings, { purpose: 'production', log, now: () => time });
  const server = await startServer(context, undefined, untilStopped);

  return {
    url,
    context,
    relay,
    logs,
    adminToken: (await readAdminToken(settings.dataDir)) ?? '',
    setTime: (instant) => (time = new Date(instant)),
    passSeconds: (seconds) => (time = addSeconds(time, seconds)),
    call: async (request, { token, body, signal, ...options } = {}) => {
      const [method, path] = request.split(' ');
      const headers = new Headers(options.headers);
      if (token) headers.set('authorization', `Bearer ${token}`);
      if (body !== undefined) headers.set('content-type', 'application/json');
      const response = await fetch(`${url}${path}`, {
        method,
        signal,
        headers,
        body: JSON.stringify(body),
      });
      const text = await response.text();
      const isJson = text && response.headers.get('content-type')?.includes('application/json');
      const parsed: unknown = isJson ? JSON.parse(text) : undefined;
      return { status: response.status, headers: response.headers, text, body: parsed };
    },
    stop: async () => {
      await server.stop();
      await relay.close();
      await rm(dataDir, { recursive: true });
    },
  };
}
