import { eq } from 'drizzle-orm';
import type { Database } from '../../foundation/database/connection';
import { templateOverrides } from './tables';

export type Override = typeof templateOverrides.$inferSelect;

/** Adds one when there is no id. Undefined if no override has the id. */
export async function storeOverride(
  tx: Database,
  row: Omit<Override, 'id'>,
  id?: number,
): Promise<Override | undefined> {
  const [saved] = await (id
    ? tx.update(templateOverrides).set(row).where(eq(templateOverrides.id, id)).returning()
    : tx.insert(templateOverrides).values(row).returning());
  return saved;
}

export async function removeOverride(tx: Database, id: number): Promise<Override | undefined> {
  const [gone] = await tx.delete(templateOverrides).where(eq(templateOverrides.id, id)).returning();
  return gone;
}
