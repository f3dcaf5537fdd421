import { index, integer, pgTable, text } from 'drizzle-orm/pg-core';
import { bookings } from '../bookings/tables';
import { id, instant } from '../../foundation/database/columns';
import type { Action } from './actions';

/** What admins did, and when. */
export const activity = pgTable(
  'activity',
  {
    id: id(),
    at: instant().notNull(),
    actor: text().notNull(),
    action: text().$type<Action>().notNull(),
    bookingId: integer().references(() => bookings.id),
    detail: text(),
  },
  (table) => [index().on(table.bookingId)],
);
