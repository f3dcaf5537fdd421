import { sql, type SQL, type SQLChunk } from 'drizzle-orm';
import { toSnakeCase } from 'drizzle-orm/casing';
import type { PgColumn, PgTable } from 'drizzle-orm/pg-core';
import type { Database } from './database';

// Rows travel as one JSON parameter: building a parameter for each value costs several times
// what the database spends on storing it.

/** A new row's id, with the value that tells which row it is. */
export interface KeyedId<Key> {
  id: number;
  key: Key;
}

export type RowChange<Row> = Partial<Row> & { id: number };

/** The rows under their SQL names, and every name that any of them sets. */
function encode(rows: readonly object[]) {
  const sqlNames = new Map<string, string>();
  const renamed = rows.map((row) => {
    const record: Record<string, unknown> = {};
    for (const [key, value] of Object.entries(row)) {
      const name = sqlNames.get(key) ?? toSnakeCase(key);
      sqlNames.set(key, name);
      record[name] = value;
    }
    return record;
  });
  const names = (except?: string, write: (name: string) => SQLChunk = sql.identifier) => {
    const listed = [...sqlNames.values()].filter((name) => name !== except);
    return sql.join(
      listed.map((name) => write(name)),
      sql`, `,
    );
  };
  return { json: sql`${JSON.stringify(renamed)}::text::json`, names };
}

/** Every row must set the same columns. `ending` is an `on conflict` or `returning` clause. */
export async function insertAll<Table extends PgTable, Returned = never>(
  tx: Database,
  table: Table,
  rows: readonly Table['$inferInsert'][],
  ending: SQL = sql``,
): Promise<Returned[]> {
  if (rows.length === 0) return [];
  const { json, names } = encode(rows);
  const result = await tx.execute(sql`
    insert into ${table} (${names()})
    select ${names()} from json_populate_recordset(null::${table}, ${json}) ${ending}`);
  return (result as { rows: Returned[] }).rows;
}

/** A column that a change leaves out keeps its value. `merged` is JSON that is added to, not replaced. */
export async function updateAll<Table extends PgTable>(
  tx: Database,
  table: Table,
  changes: readonly RowChange<Table['$inferSelect']>[],
  merged?: keyof Table['$inferSelect'] & string,
): Promise<void> {
  if (changes.length === 0) return;
  const { json, names } = encode(changes);
  const mergedName = merged && toSnakeCase(merged);
  const values = names('id', (name) => {
    const column = sql.identifier(name);
    return name === mergedName ? sql`stored.${column} || given.${column}` : column;
  });
  await tx.execute(sql`
    update ${table} as stored
    set (${names('id')}) = (select ${values} from json_populate_record(stored, change) as given)
    from json_array_elements(${json}) as change
    where stored.id = (change ->> 'id')::integer`);
}

export function isAnyOf(column: PgColumn, values: readonly (string | number)[]): SQL {
  return sql`${column} = any(${sql.param(values)})`;
}

/** For each batch: a foreign key check that was planned while a table was small would scan it for every row. */
export async function planKeyChecksAnew(tx: Database): Promise<void> {
  await tx.execute(sql`discard plans`);
}
