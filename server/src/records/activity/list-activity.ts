import type { ActivityPage, ActivityQuery } from '@gangway/shared/contract';
import { and, desc, eq, lt, sql } from 'drizzle-orm';
import type { Database } from '../../foundation/database/database';
import { isOnDays } from '../../foundation/database/on-days';
import { hasReference } from '../bookings/filters';
import { bookings } from '../bookings/tables';
import { ACTIONS, type Action } from './actions';
import { activity } from './tables';

/** Latest first. */
export async function listActivity(
  db: Database,
  { reference, actor, action, from, to, after, limit }: ActivityQuery,
): Promise<ActivityPage> {
  const rows = await db
    .select({ entry: activity, reference: bookings.reference })
    .from(activity)
    .leftJoin(bookings, eq(bookings.id, activity.bookingId))
    .where(
      and(
        reference ? hasReference(reference) : undefined,
        actor ? sql`strpos(lower(${activity.actor}), lower(${actor})) > 0` : undefined,
        action ? eq(activity.action, action as Action) : undefined,
        isOnDays(activity.at, { from, to }),
        after ? lt(activity.id, after) : undefined,
      ),
    )
    .orderBy(desc(activity.id))
    .limit(limit + 1);

  const entries = rows.slice(0, limit).map(({ entry, reference }) => ({
    ...entry,
    at: entry.at.toISOString(),
    summary: ACTIONS[entry.action],
    reference,
  }));
  return { entries, next: rows.length > limit ? String(entries.at(-1)?.id) : null };
}
