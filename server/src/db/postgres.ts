import { drizzle, type NodePgDatabase } from 'drizzle-orm/node-postgres';
import { migrate } from 'drizzle-orm/node-postgres/migrator';
import pg from 'pg';
import type { Logger } from 'pino';
import { drizzleOptions, migrationOptions, type Connection } from './connection';

type Handle = NodePgDatabase<typeof drizzleOptions.schema>;

/**
 * Drizzle's own keeps the connection for good when BEGIN fails, as it does on one that has just
 * broken. After a few restarts of PostgreSQL the pool would have none left.
 */
function transactionOn(pool: pg.Pool): Handle['transaction'] {
  const handles = new WeakMap<pg.PoolClient, Handle>();
  return async (work, config) => {
    const client = await pool.connect();
    const handle = handles.get(client) ?? drizzle(client, drizzleOptions);
    handles.set(client, handle);
    return handle.transaction(work, config).finally(() => client.release());
  };
}

export async function connectPostgres(url: string, log: Logger): Promise<Connection> {
  const pool = new pg.Pool({ connectionString: url, connectionTimeoutMillis: 10_000 });
  // A connection that breaks emits an error, which would end the process if nobody listened.
  pool.on('error', (err) => log.warn({ err }, 'lost an idle database connection'));
  pool.on('connect', (client) => client.on('error', () => undefined));
  const db = drizzle(pool, drizzleOptions);
  db.transaction = transactionOn(pool);

  try {
    await pool.query('select 1');
  } catch (cause) {
    await pool.end();
    const { message, code } = cause as Error & { code?: string };
    throw new Error(`Cannot reach the database of DATABASE_URL: ${message || code}`, { cause });
  }

  return {
    db,
    executeSql: (text, values) => pool.query(text, values),
    exclusively: async (work) => {
      const client = await pool.connect();
      try {
        await client.query("select pg_advisory_lock(hashtext('gangway set-up'))");
        await work();
      } finally {
        // Ending the connection releases the lock.
        client.release(true);
      }
    },
    migrate: () => migrate(db, migrationOptions),
    close: () => pool.end(),
  };
}
