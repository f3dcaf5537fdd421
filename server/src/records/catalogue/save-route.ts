import type { CatalogueRoute } from '@gangway/shared/contract';
import { COUNTRY_CODES, countryName, toMinorUnits } from '@gangway/shared/domain';
import { and, eq, notInArray } from 'drizzle-orm';
import type { Database } from '../../foundation/database/database';
import { theRow } from '../../foundation/database/the-row';
import { routeKey } from './route-key';
import { extras, routes } from './tables';

interface SavedRoute {
  isNew: boolean;
  withdrawnExtras: number;
  /** Those whose capacity was lowered, each with its place in the route's list. */
  shrunkExtras: { id: number; index: number }[];
}

/** Extras that are no longer listed keep their rows, since guests may have bought them. */
async function saveExtras(tx: Database, routeId: number, listed: CatalogueRoute['extras']) {
  const before = await tx.select().from(extras).where(eq(extras.routeId, routeId));
  const shrunkExtras = listed.flatMap(({ code, capacity }, index) => {
    const known = before.find((extra) => extra.code === code);
    return known && capacity < known.capacity ? { id: known.id, index } : [];
  });
  for (const { code, picture, ...extra } of listed) {
    const price = toMinorUnits(extra.price, extra.currency);
    const set = {
      ...extra,
      price,
      pictureUrl: picture ?? null,
      time: extra.time ?? null,
      isOffered: true,
    };
    await tx
      .insert(extras)
      .values({ routeId, code, ...set })
      .onConflictDoUpdate({ target: [extras.routeId, extras.code], set });
  }
  const codes = listed.map(({ code }) => code);
  const withdrawn = await tx
    .update(extras)
    .set({ isOffered: false })
    .where(
      and(eq(extras.routeId, routeId), eq(extras.isOffered, true), notInArray(extras.code, codes)),
    )
    .returning({ id: extras.id });
  return { withdrawnExtras: withdrawn.length, shrunkExtras };
}

/** The ids of a brand's routes, by `routeKey`. */
export async function loadRouteIds(tx: Database, brandId: number): Promise<Map<string, number>> {
  const known = await tx.select().from(routes).where(eq(routes.brandId, brandId));
  return new Map(known.map(({ id, name }) => [routeKey(name), id]));
}

/** A route that is new is added to `routeIds`. */
export async function saveRoute(
  tx: Database,
  brandId: number,
  route: CatalogueRoute,
  routeIds: Map<string, number>,
): Promise<SavedRoute> {
  const values = {
    brandId,
    name: route.name,
    country: COUNTRY_CODES.includes(route.country) ? countryName(route.country) : route.country,
    guideUrl: route.guide_link ?? null,
    startLocation: route.start_location ?? null,
    endLocation: route.end_location ?? null,
    startTime: route.start_time ?? null,
    endTime: route.end_time ?? null,
    timeZone: route.time_zone ?? null,
    pictureUrl: route.picture ?? null,
    meetingPoint: route.meeting_point ?? null,
    mapUrl: route.map_link ?? null,
    basePhone: route.base_phone ?? null,
    notes: route.notes ?? [],
    days: route.days ?? [],
  };
  const known = routeIds.get(routeKey(route.name));
  const { id } = theRow(
    await (known
      ? tx.update(routes).set(values).where(eq(routes.id, known)).returning()
      : tx.insert(routes).values(values).returning()),
  );
  routeIds.set(routeKey(route.name), id);
  return { isNew: !known, ...(await saveExtras(tx, id, route.extras)) };
}
