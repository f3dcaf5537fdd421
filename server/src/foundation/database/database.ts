import type { Logger } from 'pino';
import type { Register } from '../register';
import type { Settings } from '../settings';
import type { Connection } from './connection';
import { connectEmbedded } from './embedded';
import { connectPostgres } from './postgres';
import { installation } from './tables';

export type { Database } from './connection';

export type Purpose = typeof installation.$inferSelect.purpose;

const WRONG_DATABASE: Record<Purpose, string> = {
  demo: 'The demo runs only on an empty or demo database, and this one is in use.',
  production: 'This database holds demo accounts, whose passwords are public.',
};

/** Demo data must never land among an operator's bookings, nor be served as if it were real. */
async function prepare({ db, executeSql, migrate }: Connection, purpose: Purpose): Promise<void> {
  const { rows } = await executeSql("select tablename from pg_tables where schemaname = 'public'");
  const tables = (rows as { tablename: string }[]).map((row) => row.tablename);
  const isOurs = tables.includes('installation');
  const [claim] = isOurs ? await db.select().from(installation) : [];
  const isSomeoneElses = !isOurs && tables.length > 0;

  if (claim ? claim.purpose !== purpose : isSomeoneElses && purpose === 'demo') {
    throw new Error(`${WRONG_DATABASE[purpose]} Set another DATABASE_URL or GANGWAY_DATA_DIR.`);
  }
  await migrate();
  if (!claim) await db.insert(installation).values({ purpose });
}

export async function openDatabase(
  { databaseUrl, dataDir }: Pick<Settings, 'databaseUrl' | 'dataDir'>,
  schema: Register['schema'],
  purpose: Purpose,
  log: Logger,
): Promise<Connection> {
  const options = { schema, casing: 'snake_case' } as const;
  const connection = await (databaseUrl
    ? connectPostgres(databaseUrl, options, log)
    : connectEmbedded(dataDir, options));
  try {
    await connection.exclusively(() => prepare(connection, purpose));
    return connection;
  } catch (error) {
    await connection.close();
    throw error;
  }
}
