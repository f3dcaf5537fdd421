import type { DepartureList, DeparturesQuery } from '@gangway/shared/contract';
import { todayIn } from '@gangway/shared/domain';
import { and, asc, desc, eq, gt, gte, lt, or, sql } from 'drizzle-orm';
import { brands, routes } from '../../records/catalogue/tables';
import { departures } from '../../records/departures/tables';
import type { Context } from '../context';
import { FINISH_DATE, findDepartures } from '../../records/departures/find-departures';
import { findParties, withCounts } from './find-parties';

const DIRECTIONS = {
  upcoming: { finishes: gte, follows: gt, by: asc },
  past: { finishes: lt, follows: lt, by: desc },
};

/** Upcoming departures come soonest first, and past ones latest first. */
export async function listDepartures(
  { db, now }: Context,
  { when, route, after, limit }: DeparturesQuery,
): Promise<DepartureList> {
  const { finishes, follows, by } = DIRECTIONS[when];
  const { abbr, name, timeZone } = brands;
  const allRoutes = await db
    .select({ id: routes.id, name: routes.name, brand: { abbr, name, timeZone } })
    .from(routes)
    .innerJoin(brands, eq(brands.id, routes.brandId))
    .orderBy(asc(brands.name), asc(routes.name));

  const zones = [...new Set(allRoutes.map(({ brand }) => brand.timeZone))];
  const position = sql`(${departures.startDate}, ${departures.id})`;
  const filter = and(
    or(
      ...zones.map((zone) => and(eq(timeZone, zone), finishes(FINISH_DATE, todayIn(zone, now())))),
    ),
    route ? eq(routes.id, route) : undefined,
    after
      ? follows(position, sql`(select start_date, id from departures where id = ${after})`)
      : undefined,
  );
  const order = [by(departures.startDate), by(departures.id)];
  const found = await findDepartures(db, filter, { order, limit: limit + 1 });

  const page = found.slice(0, limit);
  const ids = page.map(({ id }) => id);
  const parties = await findParties(db, ids);
  return {
    departures: page.map((sailing) =>
      withCounts(
        sailing,
        parties.filter(({ departureId }) => departureId === sailing.id),
      ),
    ),
    next: found.length > limit ? String(ids.at(-1)) : null,
    routes: allRoutes,
  };
}
