import { and, ne, sql } from 'drizzle-orm';
import type { Database } from '../../foundation/database/database';
import { ledgerEntries } from '../../records/ledger/tables';
import { passengers } from '../../records/passengers/tables';
import { isAnyOf } from '../../foundation/database/bulk-statements';
import type { Place } from './plan-places';

/** By booking id. They hold still only while their booking is locked. */
export async function loadPlaces(db: Database, ids: number[]): Promise<Map<number, Place[]>> {
  const byBooking = new Map(ids.map((id): [number, Place[]] => [id, []]));
  if (ids.length === 0) return byBooking;
  const places = await db
    .select()
    .from(passengers)
    .where(isAnyOf(passengers.bookingId, ids))
    .orderBy(passengers.id);
  const payments = await db
    .select({ payerId: ledgerEntries.payerId })
    .from(ledgerEntries)
    .where(and(isAnyOf(ledgerEntries.bookingId, ids), ne(ledgerEntries.towards, 'fee')))
    .groupBy(ledgerEntries.payerId, ledgerEntries.currency)
    // Money that was reversed or refunded in full holds no place.
    .having(sql`sum(${ledgerEntries.amount}) <> 0`);

  const payers = new Set(payments.map(({ payerId }) => payerId));
  for (const place of places) {
    byBooking.get(place.bookingId)?.push({ hasPaid: payers.has(place.id), ...place });
  }
  return byBooking;
}
