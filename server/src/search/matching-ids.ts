import type { BookingSearch } from '@gangway/shared/contract';
import type { PlainDate } from '@gangway/shared/domain';
import { and, sql, type SQL } from 'drizzle-orm';
import { hasReference } from '../bookings/find-bookings';

export interface Criteria extends BookingSearch {
  /** The day that it is for each brand, by its id. Only `late` reads it. */
  days: Record<number, PlainDate>;
}

const all = (...conditions: (SQL | false | undefined)[]) =>
  and(...conditions.map((condition) => condition || undefined)) ?? sql`true`;

const wordsIn = (segment: SQL, q: string) =>
  sql`replace((select search_pattern(${q})), chr(1), ${segment}::text)::tsquery`;

function passesFilters({ late, incomplete, departure, days }: Criteria): SQL {
  return all(
    late && sql`late_after < (${JSON.stringify(days)}::text::jsonb ->> brand_id::text)::date`,
    incomplete && sql`incomplete_places > 0`,
    departure !== undefined && sql`departure_id = ${departure}`,
  );
}

/**
 * No index gives the matches of a word or a date in the order of their ids, and sorting them all
 * takes longer as they grow. So one segment's are sorted at a time, until there are enough.
 * `offset 0` keeps the planner to that, whatever its statistics say.
 */
function segmentBySegment({ q, days }: Criteria, range: SQL, wanted: SQL, limit: number): SQL {
  const latestDay = Object.values(days).toSorted().at(-1) ?? null;
  const words = q ? sql`, ${wordsIn(sql`number`, q)} as words` : sql``;
  const candidate = q ? sql`terms @@ words` : sql`segment = number and late_after < ${latestDay}`;
  return sql`
    select booking_id
    from (
      select number ${words}
      from generate_series(
        (select segment from booking_search where ${range} order by booking_id desc limit 1), 0, -1
      ) as number
      offset 0
    ) as segments,
    lateral (
      select booking_id
      from (select * from booking_search where ${candidate} offset 0) as candidates
      where ${wanted} order by booking_id desc limit ${limit}
    ) as newest
    limit ${limit}`;
}

/** The newest `limit` matches and, on the first page, the booking whose whole reference was typed. */
export function matchingIds(criteria: Criteria, limit: number): SQL {
  const { q, late, departure, after } = criteria;
  const named = sql`(select id from bookings where ${hasReference(q)})`;
  const range = all(after !== undefined && sql`booking_id < ${after}`);
  const filters = passesFilters(criteria);
  const wanted = all(range, filters, q !== '' && sql`booking_id is distinct from ${named}`);

  const newest =
    (q || late) && !departure
      ? segmentBySegment(criteria, range, wanted, limit)
      : sql`
          select booking_id from booking_search
          where ${all(wanted, q !== '' && sql`terms @@ ${wordsIn(sql`segment`, q)}`)}
          order by booking_id desc limit ${limit}`;
  if (!q || after) return newest;
  return sql`
    select booking_id from booking_search where booking_id = ${named} and ${filters}
    union all (${newest})`;
}
