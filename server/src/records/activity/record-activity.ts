import { eq } from 'drizzle-orm';
import { insertAll } from '../../foundation/database/bulk-statements';
import type { Database } from '../../foundation/database/database';
import { activity } from './tables';

/** Call it in the transaction of the action itself, so that neither stands without the other. */
export async function recordActivity(
  db: Database,
  entry: typeof activity.$inferInsert,
): Promise<void> {
  await db.insert(activity).values(entry);
}

/** Every entry must set the same columns. */
export async function recordActivities(
  tx: Database,
  entries: (typeof activity.$inferInsert)[],
): Promise<void> {
  await insertAll(tx, activity, entries);
}

/** Only for taking an erased person's name out. */
export async function rewriteActivity(
  tx: Database,
  id: number,
  words: { actor: string; detail: string | null },
): Promise<void> {
  await tx.update(activity).set(words).where(eq(activity.id, id));
}
