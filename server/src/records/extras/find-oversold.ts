import { formatDate, todayIn } from '@gangway/shared/domain';
import { and, asc, desc, eq, gt, gte, sql } from 'drizzle-orm';
import type { Database } from '../../foundation/database/database';
import { departures } from '../departures/tables';
import { seatsTaken } from './seats';
import { extras } from '../catalogue/tables';
import { extraDates } from './tables';

/**
 * Why an extra cannot have the capacity that it has just been given, or null if it can. Outings
 * that are over do not count, or a good season would fix the capacity for ever.
 */
export async function findOversold(
  tx: Database,
  extraId: number,
  timeZone: string,
  now: Date,
): Promise<string | null> {
  const isThisExtra = eq(extraDates.extraId, extraId);
  // The lock that a buyer takes: none can slip in between this count and the commit.
  await tx.select().from(extraDates).where(isThisExtra).orderBy(extraDates.id).for('no key update');
  const taken = seatsTaken(now, undefined);
  const day = sql`${departures.startDate} + ${extras.day} - 1`;
  const [fullest] = await tx
    .select({ name: extras.name, startDate: departures.startDate, taken })
    .from(extraDates)
    .innerJoin(extras, eq(extras.id, extraDates.extraId))
    .innerJoin(departures, eq(departures.id, extraDates.departureId))
    .where(and(isThisExtra, gte(day, todayIn(timeZone, now)), gt(taken, extras.capacity)))
    .orderBy(desc(taken), asc(departures.startDate))
    .limit(1);
  if (!fullest) return null;
  return `Must be at least ${fullest.taken}: that many seats of "${fullest.name}" are taken on the departure of ${formatDate(fullest.startDate)}.`;
}
