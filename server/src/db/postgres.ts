import { drizzle } from 'drizzle-orm/node-postgres';
import { migrate } from 'drizzle-orm/node-postgres/migrator';
import pg from 'pg';
import type { Logger } from 'pino';
import { drizzleOptions, migrationOptions, type Connection } from './connection';

export async function connectPostgres(url: string, log: Logger): Promise<Connection> {
  const pool = new pg.Pool({ connectionString: url, connectionTimeoutMillis: 10_000 });
  // A connection that breaks emits an error, which would end the process if nobody listened.
  pool.on('error', (err) => log.warn({ err }, 'lost an idle database connection'));
  pool.on('connect', (client) => client.on('error', () => undefined));
  const db = drizzle(pool, drizzleOptions);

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
