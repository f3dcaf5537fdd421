import type { Currency } from '@gangway/shared/domain';
import { sql } from 'drizzle-orm';
import { date, index, integer, pgTable, text, uniqueIndex } from 'drizzle-orm/pg-core';
import { bookings } from '../bookings/tables';
import { id, instant, minorUnits } from '../db/columns';
import { passengers } from '../passengers/tables';

/** Append-only: a trigger refuses updates and deletes, so a correction is a new row. */
export const ledgerEntries = pgTable(
  'ledger_entries',
  {
    id: id(),
    bookingId: integer()
      .notNull()
      .references(() => bookings.id),
    /** `opening` is what had been paid before the booking was imported. */
    kind: text().$type<'opening'>().notNull(),
    amount: minorUnits().notNull(),
    currency: text().$type<Currency>().notNull(),
    /** The place that the money counts for. */
    payerId: integer().references(() => passengers.id),
    method: text().notNull(),
    description: text().notNull(),
    paidOn: date().notNull(),
    createdAt: instant().notNull(),
  },
  (table) => [
    index().on(table.bookingId),
    uniqueIndex('ledger_entries_opening_unique')
      .on(table.bookingId)
      .where(sql`kind = 'opening'`),
  ],
);

export type LedgerEntry = typeof ledgerEntries.$inferSelect;
