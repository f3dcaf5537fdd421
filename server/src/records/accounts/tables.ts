import type { Language, Role, StaffRole } from '@gangway/shared/domain';
import {
  boolean,
  index,
  integer,
  jsonb,
  pgTable,
  text,
  uuid,
  type AnyPgColumn,
} from 'drizzle-orm/pg-core';
import { id, instant } from '../../foundation/database/columns';
import { sealedText } from '../../foundation/database/sealed';
import { bookings } from '../bookings/tables';

export const users = pgTable('users', {
  id: id(),
  /** Always normalised. */
  email: text().notNull().unique(),
  firstName: text().notNull().default(''),
  lastName: text().notNull().default(''),
  role: text().$type<Role>().notNull().default('guest'),
  passwordHash: text(),
  lastLoginAt: instant(),
  /** The guest's own choice, which comes before any other. */
  language: text().$type<Language>(),
  /** That of the page on which they last signed in, for their mail when nothing else says. */
  lastSeenLanguage: text().$type<Language>(),
  /** Staff who have left, and guests who have been erased. They cannot sign in, and get no mail. */
  disabledAt: instant(),
});

export type User = typeof users.$inferSelect;

/** A member of staff's authenticator app. */
export const authenticators = pgTable('authenticators', {
  id: integer()
    .primaryKey()
    .references(() => users.id),
  secret: sealedText().notNull(),
  /** Null until a first code has shown that the app has the secret. Only then is it asked for. */
  recoveryHashes: text().array(),
  /** Of the last code that was taken, so that none is taken twice. */
  lastStep: integer().notNull().default(0),
});

export const sessions = pgTable(
  'sessions',
  {
    id: uuid().primaryKey().defaultRandom(),
    userId: integer()
      .notNull()
      .references(() => users.id),
    /** Set for view as guest, which sees this one booking. */
    viewedBookingId: integer().references(() => bookings.id),
    viewedBy: text(),
    isClerksView: boolean().notNull().default(false),
    /** The clerk's session that opened the view, which ends with it. */
    openedFrom: uuid().references((): AnyPgColumn => sessions.id, { onDelete: 'cascade' }),
    /** The highest `Save-Order` that this session has saved each passenger with, by their id. */
    saveOrders: jsonb().$type<Record<number, number>>().notNull().default({}),
    expiresAt: instant().notNull(),
  },
  (table) => [index().on(table.userId), index().on(table.openedFrom)],
);

export type Session = typeof sessions.$inferSelect;

export const refreshTokens = pgTable(
  'refresh_tokens',
  {
    hash: text().primaryKey(),
    sessionId: uuid()
      .notNull()
      .references(() => sessions.id, { onDelete: 'cascade' }),
    usedAt: instant(),
    retryKeyHash: text(),
  },
  (table) => [index().on(table.sessionId)],
);

export const passwordLinks = pgTable(
  'password_links',
  {
    hash: text().primaryKey(),
    userId: integer()
      .notNull()
      .references(() => users.id),
    /** Set for an invitation's link, which ends with the invitation. */
    invitedTo: integer().references(() => bookings.id),
    expiresAt: instant().notNull(),
  },
  (table) => [index().on(table.userId)],
);

/** The address that a user last asked for and has not yet confirmed. */
export const emailChanges = pgTable('email_changes', {
  userId: integer()
    .primaryKey()
    .references(() => users.id),
  newEmail: text().notNull(),
  /** One for each time the mail was sent, since any of them may be the one that arrived. */
  linkHashes: text().array().notNull(),
  /** Null until the mail has left. */
  expiresAt: instant(),
});

export const viewAsLinks = pgTable('view_as_links', {
  hash: text().primaryKey(),
  bookingId: integer()
    .notNull()
    .references(() => bookings.id),
  adminName: text().notNull(),
  isClerksView: boolean().notNull().default(false),
  /** Null for a link that was made with an API token. */
  openedFrom: uuid().references(() => sessions.id, { onDelete: 'cascade' }),
  expiresAt: instant().notNull(),
});

export const apiTokens = pgTable('api_tokens', {
  id: id(),
  hash: text().notNull().unique(),
  name: text().notNull(),
  /** Set for a token that may release this one remote, and do nothing else. */
  remote: text(),
  role: text().$type<StaffRole>().notNull().default('admin'),
  /** Null for one that the server made, or that was made with such a token. */
  createdBy: integer().references(() => users.id),
  createdAt: instant().notNull(),
  revokedAt: instant(),
});

/** Counted in the database, so that the limits hold across servers. */
export const attempts = pgTable('attempts', {
  key: text().primaryKey(),
  count: integer().notNull(),
  resetsAt: instant().notNull(),
});
