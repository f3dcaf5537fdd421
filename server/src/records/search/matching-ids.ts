import type { BookingSearch } from '@gangway/shared/contract';
import type { PlainDate } from '@gangway/shared/domain';
import { and, sql, type SQL } from 'drizzle-orm';
import { hasReference } from '../bookings/filters';
import { dayOfBrand } from '../catalogue/brand-days';

export interface Criteria extends BookingSearch {
  /** The day that it is for each brand, by its id. Only `late` reads it. */
  days: Record<number, PlainDate>;
}

/** A word is rare if fewer bookings of a segment than this have it. */
const RARE = 12;

const all = (...conditions: (SQL | false | undefined)[]) =>
  and(...conditions.map((condition) => condition || undefined)) ?? sql`true`;

const patternOf = (q: string) => sql`(select search_pattern(${q}))`;

const matches = (pattern: SQL, segment: SQL) =>
  sql`terms @@ replace(${pattern}, chr(1), ${segment}::text)::tsquery`;

/**
 * The index reads every match of each word that it is given, so "Anna Quennell" would read all the
 * Annas. If a word is rare in a sample segment, the index is given that one alone.
 */
function narrowest(q: string, sample: SQL): SQL {
  if (!q.includes(' ')) return patternOf(q);
  return sql`coalesce((
    select word
    from unnest(string_to_array(${patternOf(q)}, ' & ')) as word,
      lateral (
        select count(*) as hits
        from (select from booking_search where ${matches(sql`word`, sample)} limit ${RARE}) as found
      ) as sampled
    where hits < ${RARE} order by hits limit 1), ${patternOf(q)})`;
}

/**
 * No index gives the matches of a word or a date in the order of their ids, and sorting them all
 * takes longer as they grow. So one segment's are sorted at a time, until there are enough.
 * `offset 0` keeps the planner to that, whatever its statistics say.
 */
function segmentBySegment(criteria: Criteria, range: SQL, wanted: SQL, limit: number): SQL {
  const { q, late, days } = criteria;
  const newest = sql`(
    select segment from booking_search where ${range} order by booking_id desc limit 1)`;
  const latestDay = Object.values(days).toSorted().at(-1) ?? null;
  const mayBeLate = sql`segment = number and late_after < ${latestDay}`;
  const candidate = q
    ? all(
        matches(narrowest(q, sql`greatest(${newest} - 1, 0)`), sql`number`),
        late && sql`(select min(late_after) from booking_search where ${mayBeLate}) is not null`,
      )
    : mayBeLate;
  return sql`
    select booking_id
    from generate_series(${newest}, 0, -1) as number,
      lateral (
        select booking_id
        from (select * from booking_search where ${candidate} offset 0) as candidates
        where ${wanted} order by booking_id desc limit ${limit}
      ) as newest
    limit ${limit}`;
}

/** The newest `limit` matches and, on the first page, the booking whose whole reference was typed. */
export function matchingIds(criteria: Criteria, limit: number): SQL {
  const { q, late, incomplete, departure, after, days } = criteria;
  const named = sql`(select id from bookings where ${hasReference(q)})`;
  const range = all(after !== undefined && sql`booking_id < ${after}`);
  const filters = all(
    late && sql`late_after < ${dayOfBrand(days)}`,
    incomplete && sql`incomplete_places > 0`,
    departure !== undefined && sql`departure_id = ${departure}`,
  );
  const words = sql`${matches(patternOf(q), sql`segment`)} and booking_id is distinct from ${named}`;
  const wanted = all(range, filters, q !== '' && words);

  const newest =
    (q || late) && !departure
      ? segmentBySegment(criteria, range, wanted, limit)
      : sql`
          select booking_id from booking_search
          where ${wanted} order by booking_id desc limit ${limit}`;
  if (!q || after) return newest;
  return sql`
    select booking_id from booking_search where booking_id = ${named} and ${filters}
    union all (${newest})`;
}
