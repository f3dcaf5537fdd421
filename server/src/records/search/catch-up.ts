import { setImmediate as nextTurn } from 'node:timers/promises';
import { sql } from 'drizzle-orm';
import type { Logger } from 'pino';
import type { Database } from '../../foundation/database/database';

/** Does now what the commit would do, so that a long transaction does not end in one long wait. */
export async function catchUpSearch(tx: Database): Promise<void> {
  await tx.execute(sql`select clear_search_backlog()`);
}

/** Spares the commit this transaction's backlog. Follow the commit with `clearSearchArrears`. */
export async function putOffSearch(tx: Database): Promise<void> {
  await tx.execute(sql`
    with taken as (delete from search_backlog returning booking_ids)
    insert into search_arrears (booking_ids)
    select array_agg(distinct id) from taken, unnest(booking_ids) as id having count(*) > 0`);
}

/** A batch at a time, each in a transaction of its own. Any number of servers may run it at once. */
export async function clearSearchArrears(db: Database, signal?: AbortSignal): Promise<void> {
  while (!signal?.aborted) {
    const result = await db.execute(sql`
      with taken as (
        delete from search_arrears
        where id = (select id from search_arrears order by id limit 1 for update skip locked)
        returning booking_ids)
      insert into search_backlog (booking_ids) select booking_ids from taken returning true`);
    if ((result as { rows: unknown[] }).rows.length === 0) return;
    // The embedded database never yields by itself.
    await nextTurn();
  }
}

/** The import is saved by now, and a chore finishes whatever this leaves. */
export async function catchUpAfterImport({
  db,
  log,
}: {
  db: Database;
  log: Logger;
}): Promise<void> {
  await clearSearchArrears(db).catch((err: unknown) =>
    log.warn({ err }, 'the search is behind an import'),
  );
}
