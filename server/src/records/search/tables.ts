import { sql } from 'drizzle-orm';
import { customType, date, index, integer, pgTable } from 'drizzle-orm/pg-core';
import { bookings } from '../bookings/tables';
import { id, minorUnits } from '../../foundation/database/columns';

const tsvector = customType<{ data: string }>({ dataType: () => 'tsvector' });

/**
 * What the office searches and filters, one row for each booking. Only triggers write it, as a
 * transaction commits, so no code path can forget it: see `refresh_search` in the migrations.
 */
export const bookingSearch = pgTable(
  'booking_search',
  {
    bookingId: integer()
      .primaryKey()
      .references(() => bookings.id, { onDelete: 'cascade' }),
    /** A run of 4,096 ids. A search reads the newest run first, and stops when its page is full. */
    segment: integer().notNull(),
    /** Each starts with the segment's number, so that the index can be read a segment at a time. */
    terms: tsvector().notNull(),
    departureId: integer().notNull(),
    brandId: integer().notNull(),
    paid: minorUnits().notNull(),
    /** The earliest due date that is not met. Null, too, for a booking that is not going ahead. */
    lateAfter: date(),
    /** Places with details missing. Zero for a booking that is not going ahead. */
    incompletePlaces: integer().notNull(),
  },
  (table) => [
    index().using('gin', table.terms),
    index().on(table.departureId, table.bookingId),
    index()
      .on(table.segment, table.lateAfter)
      .where(sql`late_after is not null`),
    index('booking_search_incomplete_index')
      .on(table.bookingId)
      .where(sql`incomplete_places > 0`),
  ],
);

/** The bookings that a transaction has touched. It empties its own rows before it commits. */
export const searchBacklog = pgTable('search_backlog', {
  bookingIds: integer().array().notNull(),
});

/** Bookings whose rows of `bookingSearch` an import has left until after its commit. */
export const searchArrears = pgTable('search_arrears', {
  id: id(),
  bookingIds: integer().array().notNull(),
});
