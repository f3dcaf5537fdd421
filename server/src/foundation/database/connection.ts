import type { PgDatabase, PgQueryResultHKT } from 'drizzle-orm/pg-core';
import { join } from 'node:path';
import { installDir } from '../install-dir';
import type { Register } from '../register';

/** The database, or a transaction on it. Inside a transaction use only its own handle. */
export type Database = PgDatabase<PgQueryResultHKT, Register['schema']>;

export interface Connection {
  /** Its `transaction` may be run again after meeting a lock, so must change nothing elsewhere. */
  db: Database;
  /** For an import or a release. It has minutes, takes no guest's connection and runs only once. */
  longTransaction: <Result>(work: (tx: Database) => Promise<Result>) => Promise<Result>;
  /** For SQL that a library writes. Without values, the text may hold several statements. */
  executeSql: (text: string, values?: unknown[]) => Promise<{ rows: unknown[] }>;
  /** Runs `work` while no other server is setting the database up. */
  exclusively: (work: () => Promise<void>) => Promise<void>;
  /** Of the pool that requests use. The embedded database has none. */
  poolUse?: () => { open: number; idle: number; waiting: number; limit: number };
  migrate: () => Promise<void>;
  close: () => Promise<void>;
}

export interface DrizzleOptions {
  schema: Register['schema'];
  casing: 'snake_case';
}

export const migrationOptions = { migrationsFolder: join(installDir, 'server', 'migrations') };
