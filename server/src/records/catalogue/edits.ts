import { and, eq } from 'drizzle-orm';
import { isAnyOf } from '../../foundation/database/bulk-statements';
import type { Database } from '../../foundation/database/connection';
import { catalogueEdits } from './tables';

type Edit = typeof catalogueEdits.$inferSelect;

export async function noteEdits(
  tx: Database,
  paths: string[],
  { abbr, actor, at }: Omit<Edit, 'path'>,
): Promise<void> {
  if (paths.length === 0) return;
  await tx
    .insert(catalogueEdits)
    .values(paths.map((path) => ({ abbr, path, actor, at })))
    .onConflictDoUpdate({ target: [catalogueEdits.abbr, catalogueEdits.path], set: { actor, at } });
}

/** Gives them, in the order of their paths. */
export async function forgetEdits(tx: Database, abbr: string, paths: string[]): Promise<Edit[]> {
  const gone = await tx
    .delete(catalogueEdits)
    .where(and(eq(catalogueEdits.abbr, abbr), isAnyOf(catalogueEdits.path, paths)))
    .returning();
  return gone.sort((a, b) => a.path.localeCompare(b.path));
}
