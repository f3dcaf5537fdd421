import type {
  BankOption,
  CardFeeRule,
  Currency,
  CurrentTerms,
  InstalmentRule,
  Language,
  RouteDay,
  SurveyQuestion,
  WelcomeQuestion,
} from '@gangway/shared/domain';
import { sql } from 'drizzle-orm';
import {
  boolean,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  text,
  unique,
  uniqueIndex,
} from 'drizzle-orm/pg-core';
import { bytes, id, instant, minorUnits } from '../../foundation/database/columns';

/** Named by the hash of their content, so their URLs can be cached for ever. */
export const brandImages = pgTable('brand_images', {
  name: text().primaryKey(),
  contentType: text().notNull(),
  content: bytes().notNull(),
});

export const brands = pgTable('brands', {
  id: id(),
  /** Always upper case. */
  abbr: text().notNull().unique(),
  name: text().notNull(),
  label: text().notNull(),
  fleetLabel: text().notNull(),
  guideLabel: text(),
  email: text().notNull(),
  termsUrl: text(),
  adviceUrl: text(),
  timeZone: text().notNull(),
  colour: text().notNull(),
  logoImage: text().references(() => brandImages.name),
  backgroundImage: text().references(() => brandImages.name),
  payPeriodWeeks: integer().notNull(),
  instalmentRule: jsonb().$type<InstalmentRule>(),
  extrasCloseDays: integer().notNull(),
  sendsScheduledMail: boolean().notNull().default(true),
  /** Days after a trip's end at which its passports and next of kin are erased; null for never. */
  eraseAfterDays: integer(),
  cardFee: jsonb().$type<CardFeeRule>().notNull(),
  guestNotes: jsonb().$type<{ text: string; isShown: boolean }[]>().notNull(),
  questions: jsonb().$type<WelcomeQuestion[]>().notNull(),
  questionsIntroHtml: text(),
  /** Without their texts, since every read of a booking needs the list. */
  terms: jsonb().$type<CurrentTerms[]>().notNull().default([]),
});

export type BrandRow = typeof brands.$inferSelect;

const brandId = () =>
  integer()
    .notNull()
    .references(() => brands.id);

export const routes = pgTable(
  'routes',
  {
    id: id(),
    brandId: brandId(),
    name: text().notNull(),
    country: text().notNull(),
    guideUrl: text(),
    startLocation: text(),
    endLocation: text(),
    startTime: text(),
    endTime: text(),
    timeZone: text(),
    pictureUrl: text(),
    meetingPoint: text(),
    mapUrl: text(),
    basePhone: text(),
    notes: jsonb().$type<string[]>().notNull().default([]),
    days: jsonb().$type<RouteDay[]>().notNull().default([]),
  },
  (table) => [uniqueIndex('routes_name_unique').on(table.brandId, sql`lower(${table.name})`)],
);

export const extras = pgTable(
  'extras',
  {
    id: id(),
    routeId: integer()
      .notNull()
      .references(() => routes.id),
    code: text().notNull(),
    name: text().notNull(),
    description: text().notNull(),
    pictureUrl: text(),
    /** The day of departure is day 1. */
    day: integer().notNull(),
    time: text(),
    price: minorUnits().notNull(),
    currency: text().$type<Currency>().notNull(),
    capacity: integer().notNull(),
    /** False once the catalogue no longer lists it. */
    isOffered: boolean().notNull().default(true),
  },
  (table) => [unique().on(table.routeId, table.code)],
);

export const bankAccounts = pgTable(
  'bank_accounts',
  {
    id: id(),
    brandId: brandId(),
    code: text().notNull(),
    /** The order of the catalogue. */
    position: integer().notNull(),
    name: text().notNull(),
    currency: text().$type<Currency>().notNull(),
    bankName: text().notNull(),
    countries: jsonb().$type<string[]>().notNull(),
    accountName: text().notNull(),
    accountItems: jsonb().$type<BankOption['accountItems']>().notNull(),
    noteHtml: text(),
    paymentUrl: text(),
  },
  (table) => [unique().on(table.brandId, table.code)],
);

/** A changed survey is a new row, so that old answers keep the questions they were given to. */
export const surveys = pgTable(
  'surveys',
  {
    id: id(),
    brandId: brandId(),
    description: text().notNull(),
    questions: jsonb().$type<SurveyQuestion[]>().notNull(),
    isCurrent: boolean().notNull().default(true),
  },
  (table) => [
    uniqueIndex('surveys_current_unique')
      .on(table.brandId)
      .where(sql`is_current`),
  ],
);

/** Never changed once stored, since people have accepted these very words. */
export const termsVersions = pgTable(
  'terms_versions',
  {
    id: id(),
    brandId: brandId(),
    code: text().notNull(),
    version: text().notNull(),
    title: text().notNull(),
    text: text().notNull(),
    /** The earlier version whose acceptance still counts. Null if this one had to be accepted afresh. */
    continues: integer(),
    /** Set on a row that holds another's version in `language`. The latest such row is the one shown. */
    translates: integer(),
    language: text().$type<Language>(),
  },
  (table) => [
    uniqueIndex('terms_versions_unique')
      .on(table.brandId, table.code, table.version)
      .where(sql`translates is null`),
  ],
);

export type TermsRow = typeof termsVersions.$inferSelect;

const byDefaultText = () => jsonb().$type<Record<string, string>>().notNull().default({});

/** A brand's dictionary for one language. Keyed by text, so a reworded text loses its old translation. */
export const translations = pgTable(
  'translations',
  {
    brandId: brandId(),
    language: text().$type<Language>().notNull(),
    plain: byDefaultText(),
    /** Apart, so that only what was cleaned as HTML is ever shown as HTML. */
    html: byDefaultText(),
    /** Apart, since they are long and a read of a booking does not need them. */
    terms: byDefaultText(),
  },
  ({ brandId, language }) => [primaryKey({ columns: [brandId, language] })],
);

/** What has been edited in the office, until an import replaces it. */
export const catalogueEdits = pgTable(
  'catalogue_edits',
  {
    abbr: text().notNull(),
    /** Names one value, such as `routes / Split to Hvar / start_time`. */
    path: text().notNull(),
    actor: text().notNull(),
    at: instant().notNull(),
  },
  ({ abbr, path }) => [primaryKey({ columns: [abbr, path] })],
);
