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

/** Gives the message's booking. */
export async function markAnswered(
  tx: Database,
  id: number,
  answeredBy: string | null,
): Promise<number | undefined> {
  const [marked] = await tx
    .update(contactMessages)
    .set({ answeredBy })
    .where(eq(contactMessages.id, id))
    .returning();
  return marked?.bookingId;
}

export async function deleteMessagesOf(tx: Database, userId: number): Promise<void> {
  await tx.delete(contactMessages).where(eq(contactMessages.userId, userId));
}
