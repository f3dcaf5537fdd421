import { integer, pgTable, primaryKey } from 'drizzle-orm/pg-core';
import { users } from '../accounts/tables';
import { bookings } from '../bookings/tables';

/** Who has lost a place or an invitation, so that they can be told so, and strangers nothing. */
export const removals = pgTable(
  'removals',
  {
    userId: integer()
      .notNull()
      .references(() => users.id, { onDelete: 'cascade' }),
    bookingId: integer()
      .notNull()
      .references(() => bookings.id),
  },
  ({ userId, bookingId }) => [primaryKey({ columns: [userId, bookingId] })],
);
