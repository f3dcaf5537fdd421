import { index, integer, pgTable, text, unique } from 'drizzle-orm/pg-core';
import { users } from '../accounts/tables';
import { bookings } from '../bookings/tables';
import { id, instant } from '../../foundation/database/columns';
import { extras } from '../catalogue/tables';
import { departures } from '../departures/tables';
import { passengers } from '../passengers/tables';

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

export const extraOrders = pgTable(
  'extra_orders',
  {
    id: id(),
    extraDateId: integer()
      .notNull()
      .references(() => extraDates.id),
    bookingId: integer()
      .notNull()
      .references(() => bookings.id),
    buyerId: integer()
      .notNull()
      .references(() => users.id),
    /** A `held` order keeps its seats only until `heldUntil`. A `cancelled` one was paid. */
    status: text().$type<'held' | 'paid' | 'released' | 'refunded' | 'cancelled'>().notNull(),
    heldUntil: instant().notNull(),
    /** The seats that the buyer knew these people to have already. Null if they did not say. */
    knownSeatIds: integer().array(),
  },
  (table) => [index().on(table.extraDateId), index().on(table.bookingId)],
);

export type ExtraOrder = typeof extraOrders.$inferSelect;

/** One row for each person on an order. */
export const extraSeats = pgTable(
  'extra_seats',
  {
    id: id(),
    orderId: integer()
      .notNull()
      .references(() => extraOrders.id),
    firstName: text().notNull(),
    lastName: text().notNull(),
    passengerId: integer().references(() => passengers.id, { onDelete: 'set null' }),
  },
  (table) => [index().on(table.orderId)],
);
