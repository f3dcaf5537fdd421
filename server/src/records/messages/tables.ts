import { sql } from 'drizzle-orm';
import { index, integer, pgTable, text } from 'drizzle-orm/pg-core';
import { id, instant } from '../../foundation/database/columns';
import { sealedText } from '../../foundation/database/sealed';
import { users } from '../accounts/tables';
import { bookings } from '../bookings/tables';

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
    message: sealedText().notNull(),
    sentAt: instant().notNull(),
    answeredBy: text(),
  },
  (table) => [
    index().on(table.bookingId),
    index('contact_messages_unanswered')
      .on(table.sentAt)
      .where(sql`answered_by is null`),
  ],
);

/** What the office writes down about a booking. Guests never see it. */
export const bookingNotes = pgTable(
  'booking_notes',
  {
    id: id(),
    bookingId: integer()
      .notNull()
      .references(() => bookings.id),
    author: text().notNull(),
    text: sealedText().notNull(),
    /** Its author's key, which adds it once. */
    source: text().unique(),
    at: instant().notNull(),
  },
  (table) => [index().on(table.bookingId)],
);

export type BookingNote = typeof bookingNotes.$inferSelect;
