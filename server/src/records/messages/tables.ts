import { index, integer, pgTable, text } from 'drizzle-orm/pg-core';
import { users } from '../accounts/tables';
import { bookings } from '../bookings/tables';
import { id, instant } from '../../foundation/database/columns';

export const contactMessages = pgTable(
  'contact_messages',
  {
    id: id(),
    bookingId: integer()
      .notNull()
      .references(() => bookings.id),
    userId: integer()
      .notNull()
      .references(() => users.id),
    /** Kept here because a place can change hands. */
    senderName: text().notNull(),
    message: text().notNull(),
    sentAt: instant().notNull(),
  },
  (table) => [index().on(table.bookingId)],
);
