import { and, gte, lte, type SQL } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';

/** Days in UTC, both included. */
export function isOnDays(
  instant: PgColumn,
  { from, to }: { from?: string; to?: string },
): SQL | undefined {
  return and(
    from ? gte(instant, new Date(from)) : undefined,
    to ? lte(instant, new Date(`${to}T23:59:59.999Z`)) : undefined,
  );
}
