import { and, eq } from 'drizzle-orm';
import type { Database } from '../../foundation/database/connection';
import { queuedReminders } from './tables';

type QueuedReminder = typeof queuedReminders.$inferSelect;

/** Gives those that no server had claimed before, which are this transaction's to queue. */
export function claimReminders(
  tx: Database,
  reminders: QueuedReminder[],
): Promise<QueuedReminder[]> {
  return tx.insert(queuedReminders).values(reminders).onConflictDoNothing().returning();
}

/** The schedule can then queue it again. */
export async function forgetReminder(
  db: Database,
  reminder: Omit<QueuedReminder, 'queuedOn'>,
): Promise<void> {
  const { bookingId, userId, slug, about } = queuedReminders;
  await db
    .delete(queuedReminders)
    .where(
      and(
        eq(bookingId, reminder.bookingId),
        eq(userId, reminder.userId),
        eq(slug, reminder.slug),
        eq(about, reminder.about),
      ),
    );
}

export async function forgetRemindersOf(tx: Database, userId: number): Promise<void> {
  await tx.delete(queuedReminders).where(eq(queuedReminders.userId, userId));
}
