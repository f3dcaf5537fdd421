import { todayIn, type PlainDate } from '@gangway/shared/domain';
import { sql, type SQL } from 'drizzle-orm';
import type { Database } from '../../foundation/database/connection';
import { brands } from './tables';

/** The day that it is for each brand, by its id. */
export async function brandDays(db: Database, now: Date): Promise<Record<number, PlainDate>> {
  const zones = await db.select({ id: brands.id, timeZone: brands.timeZone }).from(brands);
  return Object.fromEntries(zones.map(({ id, timeZone }) => [id, todayIn(timeZone, now)]));
}

/** For a query whose rows have a `brand_id`. */
export function dayOfBrand(days: Record<number, PlainDate>): SQL {
  return sql`(${JSON.stringify(days)}::text::jsonb ->> brand_id::text)::date`;
}
