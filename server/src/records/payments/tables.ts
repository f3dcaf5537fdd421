import type { Language, Currency, PaymentChoice } from '@gangway/shared/domain';
import { sql } from 'drizzle-orm';
import { boolean, index, integer, pgTable, text, unique, uuid } from 'drizzle-orm/pg-core';
import { id, instant, minorUnits } from '../../foundation/database/columns';
import { users } from '../accounts/tables';
import { bookings } from '../bookings/tables';
import { extraOrders } from '../extras/tables';
import { ledgerEntries } from '../ledger/tables';
import { passengers } from '../passengers/tables';

/**
 * - `open`: waits for a card, the first or one after a decline
 * - `charging`: a request to Stripe is under way
 * - `authenticating`: the guest is with their bank, for 3D Secure
 * - `checking`: Stripe has not said how the charge ended
 */
export type AttemptStatus =
  'open' | 'charging' | 'authenticating' | 'checking' | 'paid' | 'cancelled';

/** In these a card may yet be charged, so the amount counts against what remains. */
export const SUBMITTED: AttemptStatus[] = ['charging', 'authenticating', 'checking'];
export const UNFINISHED: AttemptStatus[] = ['open', ...SUBMITTED];

const bookingId = () =>
  integer()
    .notNull()
    .references(() => bookings.id);

/** Lets someone with no account pay one amount. It is paid once an attempt of it is. */
export const payLinks = pgTable(
  'pay_links',
  {
    id: id(),
    /** Not hashed, so that its maker can share it again. All that it opens is a way to pay. */
    code: text().notNull().unique(),
    bookingId: bookingId(),
    /** The place that the money counts for. The link ends when that is dropped or changes hands. */
    payerId: integer().references(() => passengers.id, { onDelete: 'set null' }),
    tenure: integer().notNull(),
    /** The guest who made it. Null for the office. */
    userId: integer().references(() => users.id),
    amount: minorUnits().notNull(),
    /** Its maker's key, which makes it once. */
    source: text().unique(),
    expiresAt: instant().notNull(),
    withdrawnAt: instant(),
  },
  (table) => [index().on(table.bookingId), index().on(table.payerId)],
);

export type PayLinkRow = typeof payLinks.$inferSelect;

/** One wish to pay by card, however many cards it takes. Its id is the wire's `transaction`. */
export const paymentAttempts = pgTable(
  'payment_attempts',
  {
    id: uuid().primaryKey().defaultRandom(),
    /** For the mail of someone who pays by a link, and has no account to ask. */
    language: text().$type<Language>(),
    bookingId: bookingId(),
    /** Null for whoever pays by a link, who has `payLinkId` and `payerEmail` instead. */
    userId: integer().references(() => users.id),
    payLinkId: integer().references(() => payLinks.id),
    payerEmail: text(),
    payerId: integer().references(() => passengers.id, { onDelete: 'set null' }),
    payerName: text().notNull(),
    /** Null for a payment towards the trip. */
    orderId: integer().references(() => extraOrders.id),
    description: text().notNull(),
    amount: minorUnits().notNull(),
    currency: text().$type<Currency>().notNull(),
    /** What the payer took the amount to be, if they said. */
    choice: text().$type<PaymentChoice['kind']>(),
    /** What the payer saw that they had paid towards the trip, if they said. */
    paidByViewer: minorUnits(),
    /** The fee that the guest was shown before any card was known. */
    shownFee: minorUnits().notNull(),
    status: text().$type<AttemptStatus>().notNull().default('open'),
    /** The publishable key that its checkout was given, which names an account and a mode. */
    stripeKey: text(),
    intentId: text().unique(),
    /** The idempotency key of the latest try, stored before Stripe hears of it. */
    tryKey: uuid(),
    paymentMethodId: text(),
    /** For the guest: why the latest card was refused, or why the attempt ended. */
    failure: text(),
    /** It came to nothing after the payer had stopped waiting, and they have yet to see that. */
    hasUnseenFailure: boolean().notNull().default(false),
    /** When it was made, or last given a card. */
    activeAt: instant().notNull(),
    /** When to look again for an intent that the key could not see, though the attempt has ended. */
    recheckAt: instant(),
  },
  (table) => [
    index().on(table.bookingId),
    index('payment_attempts_unfinished')
      .on(table.activeAt)
      .where(sql`status not in ('paid', 'cancelled')`),
    index('payment_attempts_unseen')
      .on(table.recheckAt)
      .where(sql`recheck_at is not null`),
  ],
);

export type Attempt = typeof paymentAttempts.$inferSelect;

/** Money on its way back. It enters the ledger once it has succeeded. */
export const refunds = pgTable(
  'refunds',
  {
    id: uuid().primaryKey().defaultRandom(),
    bookingId: bookingId(),
    paymentId: integer()
      .notNull()
      .references(() => ledgerEntries.id),
    amount: minorUnits().notNull(),
    fee: minorUnits().notNull(),
    /** `requested` until Stripe is known to have it. */
    status: text().$type<'requested' | 'pending' | 'succeeded' | 'failed'>().notNull(),
    origin: text().$type<'office' | 'stripe' | 'seats-gone'>().notNull(),
    stripeId: text().unique(),
    /** Stripe has surely not been asked for it, so giving it up cannot hide one that was made. */
    isUnsent: boolean().notNull().default(false),
    /** The reconciler leaves it alone until then. */
    recheckAt: instant(),
    idempotencyKey: text(),
    reason: text(),
    failure: text(),
    createdAt: instant().notNull(),
  },
  (table) => [unique().on(table.bookingId, table.idempotencyKey), index().on(table.paymentId)],
);

export type Refund = typeof refunds.$inferSelect;

/** A cardholder's challenge to a payment. It enters the ledger once it is lost. */
export const disputes = pgTable(
  'disputes',
  {
    stripeId: text().primaryKey(),
    bookingId: bookingId(),
    paymentId: integer().references(() => ledgerEntries.id),
    amount: minorUnits().notNull(),
    currency: text().$type<Currency>().notNull(),
    reason: text().notNull(),
    status: text().notNull(),
  },
  (table) => [index().on(table.bookingId)],
);
