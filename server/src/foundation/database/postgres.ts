import { drizzle, type NodePgDatabase } from 'drizzle-orm/node-postgres';
import { migrate } from 'drizzle-orm/node-postgres/migrator';
import type pg from 'pg';
import type { Logger } from 'pino';
import { migrationOptions, type Connection, type DrizzleOptions } from './connection';
import { BRIEF_WAIT_MS, limitLockWaits } from './lock-waits';
import { openPool, type Limits, type Pool } from './pool';

type Handle = NodePgDatabase<DrizzleOptions['schema']>;

const EVERYDAY: Limits = {
  connections: 10,
  connectMs: 5000,
  lockMs: BRIEF_WAIT_MS,
  statementMs: 10_000,
  useMs: 15_000,
};

const LONG: Limits = {
  connections: 3,
  connectMs: 60_000,
  lockMs: 60_000,
  statementMs: 10 * 60_000,
  useMs: 60 * 60_000,
};

/** A migration takes as long as its tables need, and other servers wait for it. */
const SET_UP: Limits = { connections: 1, connectMs: 10_000, lockMs: 0, statementMs: 0, useMs: 0 };

const handles = new WeakMap<pg.PoolClient, Handle>();

/**
 * Transactions run on a handle of their connection. On a pool, Drizzle keeps the connection for
 * good when BEGIN fails, as it does on one that has just broken.
 */
function handleOf(client: pg.PoolClient, drizzleOptions: DrizzleOptions): Handle {
  const handle = handles.get(client) ?? drizzle(client, drizzleOptions);
  handles.set(client, handle);
  return handle;
}

function everydayHandle(
  pool: Pool,
  drizzleOptions: DrizzleOptions,
): Pick<Connection, 'db' | 'executeSql'> {
  const { retrying, rationed } = limitLockWaits();
  // The driver's own `query` would close a connection for having met a lock.
  const query = (config: pg.QueryConfig, values: unknown[]) =>
    retrying(() => pool.use((client) => client.query(config, values)));
  const db = drizzle({ client: { query } as pg.Pool, ...drizzleOptions });
  db.$client = pool.driver;

  db.transaction = (work, config) =>
    retrying((msLeft) =>
      pool.use((client) =>
        rationed((mayWait) =>
          handleOf(client, drizzleOptions).transaction(async (tx) => {
            if (mayWait) await client.query(`set local lock_timeout = ${msLeft}`);
            return work(tx);
          }, config),
        ),
      ),
    );
  // A script that fails may leave its transaction open, so here the connection must be closed.
  return { db, executeSql: (text, values) => retrying(() => pool.driver.query(text, values)) };
}

export async function connectPostgres(
  url: string,
  drizzleOptions: DrizzleOptions,
  log: Logger,
): Promise<Connection> {
  const everyday = openPool(url, EVERYDAY, log);
  const long = openPool(url, LONG, log);

  try {
    await everyday.driver.query('select 1');
  } catch (cause) {
    await everyday.close();
    const { message, code } = cause as Error & { code?: string };
    throw new Error(`Cannot reach the database of DATABASE_URL: ${message || code}`, { cause });
  }

  function setUp(work: (client: pg.PoolClient) => Promise<void>) {
    const pool = openPool(url, SET_UP, log);
    return pool.use(work).finally(pool.close);
  }

  return {
    ...everydayHandle(everyday, drizzleOptions),
    longTransaction: (work) =>
      long.use((client) => handleOf(client, drizzleOptions).transaction(work)),
    exclusively: (work) =>
      setUp(async (client) => {
        // Ending the connection releases the lock.
        await client.query("select pg_advisory_lock(hashtext('gangway set-up'))");
        await work();
      }),
    poolUse: () => {
      const { totalCount: open, idleCount: idle, waitingCount: waiting } = everyday.driver;
      return { open, idle, waiting, limit: EVERYDAY.connections };
    },
    migrate: () => setUp((client) => migrate(handleOf(client, drizzleOptions), migrationOptions)),
    close: async () => {
      await Promise.all([everyday.close(), long.close()]);
    },
  };
}
