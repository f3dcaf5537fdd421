import type { Language, ReminderSlug } from '@gangway/shared/domain';
import { sql } from 'drizzle-orm';
import { date, integer, pgTable, primaryKey, text, unique, uniqueIndex } from 'drizzle-orm/pg-core';
import { users } from '../accounts/tables';
import { bookings } from '../bookings/tables';
import { brands } from '../catalogue/tables';
import { id, instant } from '../../foundation/database/columns';

export const ONE_OVERRIDE = 'template_overrides_unique';

/** An admin's wording for a mail, in place of the default. */
export const templateOverrides = pgTable(
  'template_overrides',
  {
    id: id(),
    slug: text().notNull(),
    /** Null stands for every brand that has no wording of its own. */
    brandId: integer().references(() => brands.id),
    /** Null is the default, for readers whose language has no wording of its own. */
    language: text().$type<Language>(),
    subject: text().notNull(),
    body: text().notNull(),
  },
  (table) => [
    uniqueIndex(ONE_OVERRIDE).on(
      table.slug,
      sql`coalesce(${table.brandId}, 0)`,
      sql`coalesce(${table.language}, '')`,
    ),
  ],
);

/** Whichever server writes the row queues the mail, in the same transaction. */
export const queuedReminders = pgTable(
  'queued_reminders',
  {
    bookingId: integer()
      .notNull()
      .references(() => bookings.id),
    userId: integer()
      .notNull()
      .references(() => users.id),
    slug: text().$type<ReminderSlug>().notNull(),
    /** The due date or departure, so that moving it earns a new reminder. */
    about: date().notNull(),
    /** In the brand's time zone. */
    queuedOn: date().notNull(),
  },
  ({ bookingId, userId, slug, about, queuedOn }) => [
    primaryKey({ columns: [bookingId, userId, slug, about] }),
    unique('queued_reminders_one_a_day').on(bookingId, userId, queuedOn),
  ],
);

/** Addresses that the relay has turned down for good, until it takes a mail for them. */
export const refusedAddresses = pgTable('refused_addresses', {
  address: text().primaryKey(),
  /** The relay's own words. */
  answer: text().notNull(),
  refusedAt: instant().notNull(),
});
