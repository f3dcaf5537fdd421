import type { Currency, PaymentRecord } from '@gangway/shared/domain';
import { sql } from 'drizzle-orm';
import {
  boolean,
  date,
  index,
  integer,
  pgTable,
  text,
  uniqueIndex,
  type AnyPgColumn,
} from 'drizzle-orm/pg-core';
import { bookings } from '../bookings/tables';
import { id, instant, minorUnits } from '../../foundation/database/columns';
import { extraOrders } from '../extras/tables';

/** Append-only: a trigger refuses updates and deletes, so a correction is a new row. */
export const ledgerEntries = pgTable(
  'ledger_entries',
  {
    id: id(),
    bookingId: integer()
      .notNull()
      .references(() => bookings.id),
    kind: text().$type<PaymentRecord['kind']>().notNull(),
    towards: text().$type<PaymentRecord['towards']>().notNull().default('trip'),
    /** What makes the line happen once: Stripe's intent, a refund's id or the office's key. */
    source: text(),
    /** The line that the office has taken back with this one. */
    reversesId: integer().references((): AnyPgColumn => ledgerEntries.id),
    orderId: integer().references(() => extraOrders.id),
    amount: minorUnits().notNull(),
    currency: text().$type<Currency>().notNull(),
    /** The place that the money counts for. No foreign key: a line outlives a place that is dropped. */
    payerId: integer(),
    /** Kept here because a place can change hands. */
    payerName: text(),
    method: text().notNull(),
    /** It moved under Stripe's test keys, so no money did. */
    isTest: boolean().notNull().default(false),
    description: text().notNull(),
    paidOn: date().notNull(),
    createdAt: instant().notNull(),
  },
  (table) => [
    index().on(table.bookingId),
    index().on(table.createdAt),
    uniqueIndex('ledger_entries_source_unique').on(table.source, table.kind, table.towards),
    uniqueIndex('ledger_entries_reverses_unique')
      .on(table.reversesId)
      .where(sql`reverses_id is not null`),
    uniqueIndex('ledger_entries_opening_unique')
      .on(table.bookingId)
      .where(sql`kind = 'opening'`),
  ],
);

export type LedgerEntry = typeof ledgerEntries.$inferSelect;

/** Travel credit that the office gave. A voucher that was imported is in its booking's own row. */
export const issuedVouchers = pgTable(
  'issued_vouchers',
  {
    id: id(),
    bookingId: integer()
      .notNull()
      .references(() => bookings.id),
    /** In the booking's currency. */
    amount: minorUnits().notNull(),
    expires: date(),
    /** For the office only. */
    reason: text(),
    /** The office's key, which makes it happen once. */
    source: text().unique(),
    /** The line that spent it, here or on another booking. */
    lineId: integer().references(() => ledgerEntries.id),
    createdAt: instant().notNull(),
    withdrawnAt: instant(),
  },
  (table) => [index().on(table.bookingId), index().on(table.lineId)],
);

export type IssuedVoucher = typeof issuedVouchers.$inferSelect;
