import { sql } from 'drizzle-orm';
import type { Database } from '../db/database';

/** Does now what the commit would do, so that a long transaction does not end in one long wait. */
export async function catchUpSearch(tx: Database): Promise<void> {
  await tx.execute(sql`select clear_search_backlog()`);
}
