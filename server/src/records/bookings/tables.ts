import type {
  Currency,
  InstalmentPlan,
  Language,
  PriceLine,
  ShareWeights,
  SurveyAnswer,
} from '@gangway/shared/domain';
import {
  boolean,
  date,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  text,
} from 'drizzle-orm/pg-core';
import { id, instant, minorUnits } from '../../foundation/database/columns';
import { surveys } from '../catalogue/tables';
import { departures } from '../departures/tables';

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
    language: text().$type<Language>(),
    currency: text().$type<Currency>().notNull(),
    /** The base price plus `priceLines`. */
    total: minorUnits().notNull(),
    priceLines: jsonb().$type<PriceLine[]>().notNull().default([]),
    /** Null while the shares are equal. */
    shareWeights: jsonb().$type<ShareWeights>(),
    instalmentPlan: jsonb().$type<InstalmentPlan>(),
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

export type StoredBooking = typeof bookings.$inferSelect;

/** One for each booking: a lead who has answered is not stopped again when the survey changes. */
export const surveyAnswers = pgTable('survey_answers', {
  bookingId: integer()
    .primaryKey()
    .references(() => bookings.id),
  surveyId: integer()
    .notNull()
    .references(() => surveys.id),
  answers: jsonb().$type<SurveyAnswer[]>().notNull(),
  answeredAt: instant().notNull(),
});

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
