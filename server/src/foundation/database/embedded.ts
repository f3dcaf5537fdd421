import { PGlite } from '@electric-sql/pglite';
import { drizzle } from 'drizzle-orm/pglite';
import { migrate } from 'drizzle-orm/pglite/migrator';
import { tryLock } from 'fs-native-extensions';
import { existsSync } from 'node:fs';
import { mkdir, open, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { migrationOptions, type Connection, type DrizzleOptions } from './connection';

/**
 * Two processes on one PGlite folder silently lose transactions. The lock is the operating
 * system's, so it goes when its process does, however that ends.
 */
async function lockFolder(dataDir: string): Promise<() => Promise<void>> {
  const file = await open(join(dataDir, 'database.lock'), 'a');
  if (tryLock(file.fd)) return () => file.close();
  await file.close();
  throw new Error(
    `Another Gangway is using ${dataDir}. Stop it, or set GANGWAY_DATA_DIR to another folder.`,
  );
}

/** Built aside and then moved, since a half-made folder would block every later start. */
async function createFolder(folder: string): Promise<void> {
  const draft = `${folder}.new`;
  await rm(draft, { recursive: true, force: true });
  await (await PGlite.create(draft)).close();
  await rename(draft, folder);
}

export async function connectEmbedded(
  dataDir: string,
  drizzleOptions: DrizzleOptions,
): Promise<Connection> {
  await mkdir(dataDir, { recursive: true, mode: 0o700 });
  const unlock = await lockFolder(dataDir);
  const folder = join(dataDir, 'database');
  if (!existsSync(folder)) await createFolder(folder);
  const client = await PGlite.create(folder);
  const db = drizzle(client, drizzleOptions);

  async function runScript(text: string) {
    try {
      return (await client.exec(text)).at(-1) ?? { rows: [] };
    } catch (error) {
      // A script that fails between its BEGIN and COMMIT would jam the only connection.
      await client.exec('rollback');
      throw error;
    }
  }

  return {
    db,
    longTransaction: (work) => db.transaction(work),
    executeSql: (text, values) => (values?.length ? client.query(text, values) : runScript(text)),
    exclusively: (work) => work(),
    migrate: () => migrate(db, migrationOptions),
    close: async () => {
      await client.close();
      await unlock();
    },
  };
}
