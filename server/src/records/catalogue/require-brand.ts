import { asc } from 'drizzle-orm';
import { brands, type BrandRow } from './tables';
import type { Database } from '../../foundation/database/database';
import { invalidField } from '../../foundation/http/refusal';

export async function requireBrand(db: Database, productId: number): Promise<BrandRow> {
  const all = await db.select().from(brands).orderBy(asc(brands.id));
  const brand = all.find(({ id }) => id === productId);
  if (brand) return brand;
  const known = all.map(({ id, abbr }) => `${id} (${abbr})`).join(', ') || 'none';
  throw invalidField('productId', `No brand has the id ${productId}. The brands are: ${known}.`);
}
