import { sql } from 'drizzle-orm';
import type { Database } from '../../foundation/database/database';

/** Imports take turns, on every server, so that each plans against what the last one wrote. */
export async function waitForOtherImports(tx: Database): Promise<void> {
  await tx.execute(sql`select pg_advisory_xact_lock(hashtext('gangway import'))`);
}
