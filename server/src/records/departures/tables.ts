import { date, integer, pgTable, text, unique } from 'drizzle-orm/pg-core';
import { id } from '../../foundation/database/columns';
import { routes } from '../catalogue/tables';

export const departures = pgTable(
  'departures',
  {
    id: id(),
    routeId: integer()
      .notNull()
      .references(() => routes.id),
    startDate: date().notNull(),
    durationDays: integer().notNull(),
    /** Empty until a boat is named. */
    boat: text().notNull().default(''),
  },
  (table) => [unique().on(table.routeId, table.startDate, table.durationDays, table.boat)],
);
