import type { Database } from '@gangway/server';
import { setTimeout as pause } from 'node:timers/promises';

const TABLES = `select table_name as name, string_agg(quote_ident(column_name), ',') as columns
  from information_schema.columns
  where table_schema = 'public' and is_generated = 'NEVER' group by 1`;

/** Gives a function that puts every table back as it is now. That is far quicker than a restart. */
export async function rememberData(db: Database): Promise<() => Promise<void>> {
  const rowsOf = async <Row>(query: string) => ((await db.execute(query)) as { rows: Row[] }).rows;
  const run = (statements: string[]) => db.execute(`do $$ begin ${statements.join(';')}; end $$`);

  const tables = await rowsOf<{ name: string; columns: string }>(TABLES);
  await run([
    'create schema remembered',
    ...tables.map(({ name }) => `create table remembered.${name} as table ${name}`),
  ]);

  /** A mail that is leaving would otherwise arrive in the next test's inbox. */
  async function endMail() {
    await db.execute(`delete from pgboss.job where state <> 'active'`);
    if ((await rowsOf('select from pgboss.job')).length > 0) await pause(20).then(endMail);
  }

  return async () => {
    await endMail();
    await run([
      // Switches off foreign keys, and the trigger that keeps the ledger append-only.
      'set local session_replication_role = replica',
      ...tables.flatMap(({ name, columns }) => [
        `delete from ${name}`,
        `insert into ${name} (${columns}) overriding system value select ${columns} from remembered.${name}`,
      ]),
    ]);
  };
}
