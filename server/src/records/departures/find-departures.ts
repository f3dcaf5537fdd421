import { finishDate } from '@gangway/shared/domain';
import { eq, sql, type SQL } from 'drizzle-orm';
import type { Database } from '../../foundation/database/database';
import { notFound } from '../../foundation/http/refusal';
import { brands, routes, type BrandRow } from '../catalogue/tables';
import { routeOfSailing } from './route-of-sailing';
import { departures, type DepartureRow } from './tables';

export interface Sailing extends Omit<DepartureRow, 'boat'> {
  boat: string | null;
  finishDate: string;
  route: typeof routes.$inferSelect;
  brand: BrandRow;
}

export const FINISH_DATE = sql`(${departures.startDate} + ${departures.durationDays})`;

export async function findDepartures(
  db: Database,
  filter: SQL | undefined,
  { order = [], limit = 1 }: { order?: SQL[]; limit?: number } = {},
): Promise<Sailing[]> {
  const rows = await db
    .select({ departure: departures, route: routes, brand: brands })
    .from(departures)
    .innerJoin(routes, eq(routes.id, departures.routeId))
    .innerJoin(brands, eq(brands.id, routes.brandId))
    .where(filter)
    .orderBy(...order)
    .limit(limit);
  return rows.map(({ departure, route, brand }) => ({
    ...departure,
    boat: departure.boat || null,
    finishDate: finishDate(departure),
    route: routeOfSailing(departure, route),
    brand,
  }));
}

export async function requireDeparture(db: Database, id: number): Promise<Sailing> {
  const [sailing] = await findDepartures(db, eq(departures.id, id));
  if (!sailing) throw notFound('There is no departure with that id.');
  return sailing;
}
