import {
  type Language,
  ERASED_FIELDS,
  type AcceptanceMark,
  type Diet,
  type DocumentType,
  type PersonName,
  type Sex,
} from '@gangway/shared/domain';
import { sql } from 'drizzle-orm';
import {
  boolean,
  check,
  date,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  text,
  unique,
  type AnyPgColumn,
} from 'drizzle-orm/pg-core';
import { id, instant } from '../../foundation/database/columns';
import { sealedText } from '../../foundation/database/sealed';
import { users } from '../accounts/tables';
import { bookings } from '../bookings/tables';

export const UNIQUE_EMAIL_PER_BOOKING = 'passengers_email_unique';

/** One row for each place on a booking, filled or not. */
export const passengers = pgTable(
  'passengers',
  {
    id: id(),
    /** The inviter's, in which an invited guest starts. */
    language: text().$type<Language>(),
    bookingId: integer()
      .notNull()
      .references(() => bookings.id),
    isLead: boolean().notNull().default(false),
    isReserved: boolean().notNull().default(false),
    /** The address as the lead typed it, whatever becomes of the account or of `email`. */
    invitedEmail: text(),
    /** Who was invited to this place. Null, too, for an address that cannot take it. */
    userId: integer().references(() => users.id),
    /** When they first opened the booking. */
    acceptedAt: instant(),
    /** Goes up each time the place passes to another person or its details are cleared. */
    tenure: integer().notNull().default(0),
    /** Whom the details were entered for, once the place's name has been changed over them. */
    formerName: jsonb().$type<PersonName>(),
    /** While a part of the name is empty: the last whole one, which its copies elsewhere still hold. */
    lastWholeName: jsonb().$type<PersonName>(),

    firstName: text(),
    middleNames: text(),
    lastName: text(),
    email: text(),
    sex: text().$type<Sex>(),
    dateOfBirth: date(),
    birthCity: text(),
    residenceCountry: text(),
    nationality: text(),
    passportNumber: sealedText(),
    passportExpiry: date(),
    passportCountry: text(),
    phone: text(),
    occupation: text(),
    kinName: text(),
    kinRelationship: text(),
    kinEmail: text(),
    kinPhone: text(),
    hasSailedBefore: boolean(),
    diets: jsonb().$type<Diet[]>().notNull().default([]),
    allergies: text(),
    singleName: boolean().notNull().default(false),
    contactViaLead: boolean().notNull().default(false),
    documentType: text().$type<DocumentType>().notNull().default('passport'),
    guardianId: integer().references((): AnyPgColumn => passengers.id, { onDelete: 'set null' }),
    /** Of the terms that its holder has accepted. The whole record is in `acceptances`. */
    acceptances: jsonb().$type<AcceptanceMark[]>().notNull().default([]),
    /** When the passport and next of kin were erased. A trigger clears it if the booking moves. */
    erasedOn: date(),
  },
  (table) => [
    unique(UNIQUE_EMAIL_PER_BOOKING).on(table.bookingId, table.email),
    index().on(table.userId),
    // Without it, each place that is dropped would scan the table for its wards.
    index()
      .on(table.guardianId)
      .where(sql`guardian_id is not null`),
    check(
      'passengers_stay_erased',
      sql`${table.erasedOn} is null or num_nonnulls(${sql.join(
        ERASED_FIELDS.map((field) => table[field]),
        sql`, `,
      )}) = 0`,
    ),
  ],
);

export type PassengerRow = typeof passengers.$inferSelect;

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
