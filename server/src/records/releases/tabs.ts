import { subDays } from 'date-fns';
import { and, desc, eq, gt, inArray, lte, or, sql } from 'drizzle-orm';
import type { Database } from '../../foundation/database/database';
import { releaseTabs, type Tab } from './tables';

/** For each release, this many with a session and as many without. */
export const TABS_KEPT = 1000;
const TAB_DAYS = 14;
const MOST_MARKS = 20;
const TRIM_EVERY = 200;

const { number, remote, releaseId, tab, person, marks, at } = releaseTabs;

export async function trimTabs(db: Database, now: Date): Promise<void> {
  const beyond = sql`(select number from (
    select number, row_number() over (partition by remote, release_id, person is null order by number desc) as place
    from release_tabs) ranked where place > ${TABS_KEPT})`;
  await db.delete(releaseTabs).where(or(inArray(number, beyond), lte(at, subDays(now, TAB_DAYS))));
}

/** Adds the tab, or its mark. A report without a session never marks a tab that has had one. */
export async function markTab(db: Database, seen: typeof releaseTabs.$inferInsert): Promise<void> {
  const [row] = await db
    .insert(releaseTabs)
    .values(seen)
    .onConflictDoUpdate({
      target: [remote, releaseId, tab],
      set: {
        person: sql`excluded.person`,
        at: seen.at,
        marks: sql`case when ${marks} @> excluded.marks or cardinality(${marks}) >= ${MOST_MARKS}
          then ${marks} else ${marks} || excluded.marks end`,
      },
      setWhere: sql`excluded.person is not null or ${person} is null`,
    })
    .returning({ number });
  // At the write, so that no flood can outrun it.
  if (row && row.number % TRIM_EVERY === 0) await trimTabs(db, seen.at);
}

/** Latest first. */
export async function findTabs(
  db: Database,
  of: { remote: string; id: string },
  now: Date,
): Promise<{ signedIn: Tab[]; signedOut: Tab[] }> {
  const tabs = await db
    .select({ number, person, marks })
    .from(releaseTabs)
    .where(and(eq(remote, of.remote), eq(releaseId, of.id), gt(at, subDays(now, TAB_DAYS))))
    .orderBy(desc(number));
  return {
    signedIn: tabs.filter((each) => each.person).slice(0, TABS_KEPT),
    signedOut: tabs.filter((each) => !each.person).slice(0, TABS_KEPT),
  };
}

export async function forgetTabs(tx: Database, name: string, ids: string[]): Promise<void> {
  await tx.delete(releaseTabs).where(and(eq(remote, name), inArray(releaseId, ids)));
}
