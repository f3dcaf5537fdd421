import { todayIn, type InstalmentRule, type PlainDate } from '@gangway/shared/domain';
import type { Database } from '../../foundation/database/database';
import { routeKey } from './route-key';
import { brands, routes } from './tables';

export interface KnownBrand {
  abbr: string;
  name: string;
  timeZone: string;
  today: PlainDate;
  payPeriodWeeks: number;
  instalmentRule: InstalmentRule | null;
  /** By `routeKey`. */
  routes: Map<string, KnownRoute>;
}

export interface KnownRoute {
  id: number;
  name: string;
}

/** The catalogue's brands, by abbreviation and, where that is not in doubt, by name. */
export async function loadBrands(db: Database, now: Date): Promise<Map<string, KnownBrand>> {
  const allRoutes = await db.select().from(routes).orderBy(routes.id);
  const known = (await db.select().from(brands).orderBy(brands.abbr)).map((brand) => {
    const own = allRoutes.filter(({ brandId }) => brandId === brand.id);
    const byKey = new Map(own.map((route) => [routeKey(route.name), route]));
    return { ...brand, today: todayIn(brand.timeZone, now), routes: byKey };
  });
  const named = known.filter(({ name }) => known.filter((one) => one.name === name).length === 1);
  return new Map([
    ...named.map((brand) => [brand.name.toUpperCase(), brand] as const),
    ...known.map((brand) => [brand.abbr, brand] as const),
  ]);
}
