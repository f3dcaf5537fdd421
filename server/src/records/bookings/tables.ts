import type { Currency } from '@gangway/shared/domain';
import { boolean, date, index, integer, jsonb, pgTable, text, unique } from 'drizzle-orm/pg-core';
import { extras, routes } from '../catalogue/tables';
import { id, instant, minorUnits } from '../../foundation/database/columns';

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

/** An extra on one departure: the thing whose seats are counted. */
export const extraDates = pgTable(
  'extra_dates',
  {
    id: id(),
    departureId: integer()
      .notNull()
      .references(() => departures.id),
    extraId: integer()
      .notNull()
      .references(() => extras.id),
  },
  (table) => [unique().on(table.departureId, table.extraId)],
);

export const bookings = pgTable(
  'bookings',
  {
    id: id(),
    /** Always upper case. */
    reference: text().notNull().unique(),
    departureId: integer()
      .notNull()
      .references(() => departures.id),
    firstName: text().notNull(),
    lastName: text().notNull(),
    className: text(),
    currency: text().$type<Currency>().notNull(),
    total: minorUnits().notNull(),
    deposit: minorUnits().notNull(),
    depositDue: date().notNull(),
    /** The deposit's own date, kept while an earlier balance has brought `depositDue` forward. */
    ownDepositDue: date(),
    balanceDue: date().notNull(),
    voucherAmount: minorUnits().notNull().default(0),
    voucherExpires: date(),
    /** The ledger line that spent the voucher, here or on another booking. No import sets it. */
    voucherLineId: integer(),
    isOnHold: boolean().notNull().default(false),
    cancelledAt: instant(),
    isSuspended: boolean().notNull().default(false),
    hidesExtras: boolean().notNull().default(false),
    waivesCardFee: boolean().notNull().default(false),
    /** False for a booking imported with `--no-mail`. */
    getsScheduledMail: boolean().notNull().default(true),
    friends: text().notNull().default(''),
    answers: jsonb().$type<Record<string, string>>(),
    /** For the office only, under the import's column names. */
    compensation: jsonb().$type<Record<string, string | number | boolean>>(),
    /** What the last import read, so that the next applies only what has changed since. */
    importedCells: jsonb().$type<Record<string, string | number | boolean | null>>(),
    createdAt: instant().notNull(),
  },
  (table) => [index().on(table.departureId)],
);
