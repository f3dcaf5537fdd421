import { index, integer, pgTable, text } from 'drizzle-orm/pg-core';
import { id, instant } from '../../foundation/database/columns';
import { bookings } from '../bookings/tables';
import { termsVersions } from '../catalogue/tables';

/** That someone accepted a text. It names them as they were then, and outlives their place. */
export const acceptances = pgTable(
  'acceptances',
  {
    id: id(),
    bookingId: integer()
      .notNull()
      .references(() => bookings.id),
    termsId: integer()
      .notNull()
      .references(() => termsVersions.id),
    passengerName: text().notNull(),
    typedName: text().notNull(),
    /** Null when the passenger accepted for themselves. */
    guardianName: text(),
    /** How the signer got there, in words, such as "while signed in". */
    way: text().notNull(),
    at: instant().notNull(),
  },
  (table) => [index().on(table.bookingId)],
);
export type AcceptanceRow = typeof acceptances.$inferSelect;
