import type { Database } from '../../foundation/database/database';
import { activity } from './tables';

/** Call it in the transaction that does the deed, so that neither stands without the other. */
export async function recordActivity(
  db: Database,
  entry: typeof activity.$inferInsert,
): Promise<void> {
  await db.insert(activity).values(entry);
}
