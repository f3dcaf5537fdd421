import { and, eq, inArray, ne, sql } from 'drizzle-orm';
import { users } from '../auth/tables';
import { bookings, departures } from '../bookings/tables';
import type { Database } from '../db/database';
import { extraOrders } from '../extras/tables';
import { ledgerEntries } from '../ledger/tables';
import { passengers } from '../passengers/tables';
import { isAnyOf } from './bulk-statements';
import type { Standing } from './plan-update';

/** By booking id. The rows stay locked, so that no guest fills a place that is about to go. */
export async function loadStandings(tx: Database, ids: number[]): Promise<Map<number, Standing>> {
  if (ids.length === 0) return new Map();
  const ofThese = isAnyOf(passengers.bookingId, ids);
  const stored = await tx
    .select({ booking: bookings, sailing: departures })
    .from(bookings)
    .innerJoin(departures, eq(departures.id, bookings.departureId))
    .where(isAnyOf(bookings.id, ids))
    .for('no key update', { of: bookings });
  const places = await tx
    .select()
    .from(passengers)
    .where(ofThese)
    .orderBy(passengers.id)
    .for('update');
  const leads = await tx
    .select({ bookingId: passengers.bookingId, user: users })
    .from(passengers)
    .innerJoin(users, eq(users.id, passengers.userId))
    .where(and(ofThese, eq(passengers.isLead, true)));
  const payments = await tx
    .select({ payerId: ledgerEntries.payerId })
    .from(ledgerEntries)
    .where(and(isAnyOf(ledgerEntries.bookingId, ids), ne(ledgerEntries.towards, 'fee')))
    .groupBy(ledgerEntries.payerId, ledgerEntries.currency)
    // Money that was reversed or refunded in full holds no place.
    .having(sql`sum(${ledgerEntries.amount}) <> 0`);
  // A lapsed hold counts until it is released, as its money may still arrive.
  const orders = await tx
    .select({ bookingId: extraOrders.bookingId })
    .from(extraOrders)
    .where(and(isAnyOf(extraOrders.bookingId, ids), inArray(extraOrders.status, ['held', 'paid'])));

  const withSeats = new Set(orders.map(({ bookingId }) => bookingId));
  const payers = new Set(payments.map(({ payerId }) => payerId));
  const leadOf = new Map(leads.map(({ bookingId, user }) => [bookingId, user]));
  const standings = new Map<number, Standing>();
  for (const { booking, sailing } of stored) {
    standings.set(booking.id, {
      booking,
      sailing,
      places: [],
      lead: leadOf.get(booking.id) ?? null,
      hasSeats: withSeats.has(booking.id),
    });
  }
  for (const place of places) {
    standings.get(place.bookingId)?.places.push({ hasPaid: payers.has(place.id), ...place });
  }
  return standings;
}
