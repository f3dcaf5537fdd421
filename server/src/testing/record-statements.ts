import type pg from 'pg';
import { createApp } from '../entries/server/app';
import { openContext } from '../entries/server/open-context';
import { createLog } from '../foundation/log';
import type { Settings } from '../foundation/settings';

export interface Statement {
  /** Set for a prepared statement. */
  name: string | undefined;
  text: string;
  values: unknown[];
}

export interface Call {
  path: string;
  token: string;
  method?: string;
  headers?: Record<string, string>;
  body?: string;
}

/**
 * Makes each call in turn, and gives every statement that it handed to PostgreSQL's driver.
 * The calls go to a server of their own, which runs no chores and delivers no mail.
 */
export async function recordStatements(
  settings: Settings,
  calls: readonly Call[],
  now?: () => Date,
): Promise<Statement[][]> {
  const context = await openContext(settings, {
    purpose: 'production',
    log: createLog('warn'),
    now,
  });
  const api = await createApp(context);
  const recorded: Statement[][] = [];

  const tapped = new WeakSet<pg.PoolClient>();
  (context.db as unknown as { $client: pg.Pool }).$client.on('acquire', (client) => {
    if (tapped.has(client)) return;
    tapped.add(client);
    const send = client.query.bind(client) as (...parts: unknown[]) => never;
    client.query = (query: unknown, ...rest: unknown[]) => {
      const { name, text } = (typeof query === 'string' ? { text: query } : query) as Statement;
      const values = Array.isArray(rest[0]) ? rest[0] : [];
      // The mail queue's upkeep runs on a timer of its own.
      if (!text.includes('pgboss')) recorded.at(-1)?.push({ name, text, values });
      return send(query, ...rest);
    };
  });

  try {
    const url = await api.listen({ host: '127.0.0.1', port: 0 });
    for (const { path, token, method, headers, body } of calls) {
      recorded.push([]);
      const answer = await fetch(url + path, {
        method,
        headers: { ...headers, authorization: `Bearer ${token}` },
        body,
      });
      const text = await answer.text();
      if (!answer.ok) throw new Error(`${path} answered ${text}`);
    }
    return recorded;
  } finally {
    await api.close();
    await context.close();
  }
}
