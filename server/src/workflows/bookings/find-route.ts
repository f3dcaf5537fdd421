import type { Database } from '../../foundation/database/database';
import { invalidField } from '../../foundation/http/refusal';
import { loadBrands, type KnownBrand, type KnownRoute } from '../../records/catalogue/known-brands';

export async function findRoute(
  db: Database,
  routeId: number,
  now: Date,
): Promise<{ brand: KnownBrand; route: KnownRoute }> {
  for (const brand of (await loadBrands(db, now)).values()) {
    const route = [...brand.routes.values()].find(({ id }) => id === routeId);
    if (route) return { brand, route };
  }
  throw invalidField('routeId', `No route has the id ${routeId}.`);
}
