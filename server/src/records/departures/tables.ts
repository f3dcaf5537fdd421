import type { NewNotice } from '@gangway/shared/contract';
import type { PlainDate, SailingNotice } from '@gangway/shared/domain';
import { date, integer, jsonb, pgTable, text, unique } from 'drizzle-orm/pg-core';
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
    /** Each stands in for the route's, on this sailing alone. */
    startTime: text(),
    endTime: text(),
    startLocation: text(),
    endLocation: text(),
    /** Days that it was moved from. A file that still has one of them means this sailing. */
    formerDates: jsonb().$type<PlainDate[]>().notNull().default([]),
    /** Days to add to each extra's date, after a move that they did not follow. */
    extrasShift: integer().notNull().default(0),
    /** Those that are pinned, the latest first. Here, since every read of a booking needs them. */
    notices: jsonb().$type<SailingNotice[]>().notNull().default([]),
  },
  (table) => [unique().on(table.routeId, table.startDate, table.durationDays, table.boat)],
);

export type DepartureRow = typeof departures.$inferSelect;

/** What the office has told the guests of some departures. */
export const notices = pgTable('notices', {
  id: id(),
  departureIds: jsonb().$type<number[]>().notNull(),
  subject: text().notNull(),
  text: text().notNull(),
  translations: jsonb().$type<NonNullable<NewNotice['translations']>>().notNull().default({}),
  recipients: integer().notNull(),
  /** Its sender's key, which sends it once. */
  source: text().unique(),
});
