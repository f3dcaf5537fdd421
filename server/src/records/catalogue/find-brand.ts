import { eq } from 'drizzle-orm';
import type { Database } from '../../foundation/database/database';
import { brands, type BrandRow } from './tables';

/** The brand of that abbreviation or, failing that, the only one there is. */
export async function findLikelyBrand(db: Database, abbr = ''): Promise<BrandRow | undefined> {
  const named = await db.query.brands.findFirst({ where: eq(brands.abbr, abbr.toUpperCase()) });
  if (named) return named;
  const [first, second] = await db.select().from(brands).limit(2);
  return second ? undefined : first;
}
