import pg from 'pg';
import type { Logger } from 'pino';

/** Times are in milliseconds, and 0 is no limit. */
export interface Limits {
  connections: number;
  /** To be given a connection. */
  connectMs: number;
  lockMs: number;
  statementMs: number;
  /** To give it back. This is kept here, so it holds when PostgreSQL has stopped answering. */
  useMs: number;
}

export interface Pool {
  driver: pg.Pool;
  use: <Result>(work: (client: pg.PoolClient) => Promise<Result>) => Promise<Result>;
  /** Cuts off whatever is still under way, which PostgreSQL then rolls back. */
  close: () => Promise<void>;
}

export function openPool(url: string, limits: Limits, log: Logger): Pool {
  const { connections, connectMs, lockMs, statementMs, useMs } = limits;
  // The idle limit frees the locks of a server that has frozen. JIT costs more than it saves here.
  const settings = `set lock_timeout = ${lockMs}; set statement_timeout = ${statementMs};
    set idle_in_transaction_session_timeout = ${useMs}; set jit = off`;
  const driver = new pg.Pool({
    connectionString: url,
    max: connections,
    connectionTimeoutMillis: connectMs,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
    // Not start-up parameters, which PgBouncer refuses.
    // eslint-disable-next-line @typescript-eslint/no-misused-promises -- pg awaits it, though its types do not say so.
    onConnect: (client) =>
      client.query({ text: settings, query_timeout: connectMs } as pg.QueryConfig),
  });
  // A connection that breaks emits an error, which would end the process if nobody listened.
  driver.on('error', (err) => log.warn({ err }, 'lost an idle database connection'));
  driver.on('connect', (client) => client.on('error', () => undefined));

  // pg's own `query_timeout` leaves the connection in its transaction, for the next caller to get.
  const cutOff = (client: pg.PoolClient) => void client.end();
  const inUse = new Map<pg.PoolClient, NodeJS.Timeout | undefined>();
  driver.on('acquire', (client) =>
    inUse.set(client, useMs ? setTimeout(cutOff, useMs, client) : undefined),
  );
  driver.on('release', (_error, client) => {
    clearTimeout(inUse.get(client));
    inUse.delete(client);
  });

  return {
    driver,
    use: async (work) => {
      const client = await driver.connect();
      return work(client).finally(() => client.release());
    },
    close: () => {
      for (const client of inUse.keys()) cutOff(client);
      return driver.end();
    },
  };
}
