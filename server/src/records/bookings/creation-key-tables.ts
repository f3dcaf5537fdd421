import { integer, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import { bookings } from './tables';

/** The Idempotency-Key under which the office created a booking. */
export const creationKeys = pgTable(
  'creation_keys',
  {
    actor: text().notNull(),
    key: text().notNull(),
    /** Tells a repeat from another booking under the same key. */
    requestHash: text().notNull(),
    bookingId: integer()
      .notNull()
      .references(() => bookings.id),
  },
  ({ actor, key }) => [primaryKey({ columns: [actor, key] })],
);
