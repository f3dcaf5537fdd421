import { setImmediate as nextTurn } from 'node:timers/promises';
import { asc, sql, type SQL } from 'drizzle-orm';
import { toSnakeCase } from 'drizzle-orm/casing';
import type { Database } from '../../foundation/database/connection';
import {
  currentKeyId,
  KEY_ID_LENGTH,
  seal,
  SEAL,
  setDataKeys,
} from '../../foundation/database/sealed';
import { authenticators } from '../accounts/tables';
import { bookingNotes, contactMessages } from '../messages/tables';
import { passengers } from '../passengers/tables';
import { readPolicy, savePolicy } from './policy';
const SEALED = [
  [passengers, passengers.passportNumber],
  [contactMessages, contactMessages.message],
  [bookingNotes, bookingNotes.text],
  [authenticators, authenticators.secret],
] as const;

const BATCH_SIZE = 500;

async function keysInUse(db: Database): Promise<string[]> {
  const ids = [(await readPolicy(db)).dataKeyId];
  for (const [table, column] of SEALED) {
    const id = sql<string>`substr(${column}, ${SEAL.length + 1}, ${KEY_ID_LENGTH})`;
    ids.push(
      ...(
        await db
          .selectDistinct({ id })
          .from(table)
          .where(sql`starts_with(${column}, ${SEAL})`)
      ).map((row) => row.id),
    );
  }
  return ids.filter((id) => id !== null);
}

/** Encrypts with the first key whatever is not yet. A row that someone holds is left for the next round. */
export async function resealData({ db }: { db: Database }, signal?: AbortSignal): Promise<void> {
  const keyId = currentKeyId();
  if (!keyId) return;
  for (const [table, column] of SEALED) {
    for (
      let after: number | undefined = 0;
      after !== undefined && !signal?.aborted;
      await nextTurn()
    ) {
      const isDue: SQL = sql`${table.id} > ${after} and not starts_with(${column}, ${SEAL + keyId})`;
      after = await db.transaction(async (tx) => {
        const rows = await tx
          .select({ id: table.id, text: column })
          .from(table)
          .where(isDue)
          .orderBy(asc(table.id))
          .limit(BATCH_SIZE)
          .for('no key update', { skipLocked: true });
        const sealed = JSON.stringify(
          Object.fromEntries(rows.map(({ id, text }) => [id, seal(text ?? '')])),
        );
        await tx.execute(sql`
          update ${table} set ${sql.identifier(toSnakeCase(column.name))} = given.value
          from json_each_text(${sealed}::text::json) as given where id = given.key::integer`);
        return rows.at(-1)?.id;
      });
    }
  }
}

/** For a server's start. It throws unless every key that the data needs is among these. */
export async function takeDataKeys(db: Database, keys: readonly string[]): Promise<void> {
  const ids = setDataKeys(keys);
  if ((await keysInUse(db)).some((id) => !ids.includes(id))) {
    throw new Error(
      keys.length === 0
        ? 'This database is encrypted, and GANGWAY_DATA_KEY is missing. Set it to the key that was used.'
        : 'GANGWAY_DATA_KEY lacks a key that this database is encrypted with. List that key too, after a comma.',
    );
  }
  if (ids[0]) await savePolicy(db, { dataKeyId: ids[0] });
  await resealData({ db });
}
