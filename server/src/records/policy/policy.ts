import type { Database } from '../../foundation/database/connection';
import { policy } from './tables';

type Policy = Omit<typeof policy.$inferSelect, 'id'>;

export async function readPolicy(db: Database): Promise<Policy> {
  const [row] = await db.select().from(policy);
  return row ?? { requiresAuthenticator: false, dataKeyId: null };
}

export async function savePolicy(tx: Database, set: Partial<Policy>): Promise<void> {
  await tx
    .insert(policy)
    .values({ id: 1, ...set })
    .onConflictDoUpdate({ target: policy.id, set });
}
