import { addMinutes } from 'date-fns';
import { eq, lte, sql } from 'drizzle-orm';
import type { Clock } from '../../foundation/clock';
import type { Database } from '../../foundation/database/database';
import { theRow } from '../../foundation/database/the-row';
import { hashSecret } from '../../foundation/secrets';
import { attempts } from './tables';

export interface Throttle {
  name: string;
  max: number;
  minutes: number;
}

// Hashed, because people do type their password into the email box.
function keyOf(throttle: Throttle, subject: string): string {
  return `${throttle.name}:${hashSecret(subject)}`;
}

/** Counts an attempt before it is made, so that a burst cannot slip past the limit together. */
export async function allowAttempt(
  context: Clock & { db: Database },
  throttle: Throttle,
  subject: string,
): Promise<boolean> {
  const now = context.now();
  const isOver = lte(attempts.resetsAt, now);
  const rows = await context.db
    .insert(attempts)
    .values({
      key: keyOf(throttle, subject),
      count: 1,
      resetsAt: addMinutes(now, throttle.minutes),
    })
    .onConflictDoUpdate({
      target: attempts.key,
      set: {
        count: sql`case when ${isOver} then 1 else ${attempts.count} + 1 end`,
        resetsAt: sql`case when ${isOver} then excluded.resets_at else ${attempts.resetsAt} end`,
      },
    })
    .returning({ count: attempts.count });
  return theRow(rows).count <= throttle.max;
}

/** Takes back the count of one attempt that turned out well. */
export async function forgiveAttempt(
  db: Database,
  throttle: Throttle,
  subject: string,
): Promise<void> {
  await db
    .update(attempts)
    .set({ count: sql`greatest(${attempts.count} - 1, 0)` })
    .where(eq(attempts.key, keyOf(throttle, subject)));
}

export async function forgetAttempts(
  db: Database,
  throttle: Throttle,
  subject: string,
): Promise<void> {
  await db.delete(attempts).where(eq(attempts.key, keyOf(throttle, subject)));
}
