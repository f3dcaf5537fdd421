import { eq } from 'drizzle-orm';
import type { Database } from '../../foundation/database/connection';
import { theRow } from '../../foundation/database/the-row';
import { contactMessages } from './tables';

/** Gives the message's id. */
export async function addMessage(
  tx: Database,
  row: typeof contactMessages.$inferInsert,
): Promise<number> {
  return theRow(await tx.insert(contactMessages).values(row).returning()).id;
}

export async function rewriteMessage(tx: Database, id: number, message: string): Promise<void> {
  await tx.update(contactMessages).set({ message }).where(eq(contactMessages.id, id));
}
