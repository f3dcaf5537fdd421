import { relations } from 'drizzle-orm';
import { bookings } from '../bookings/tables';
import { bankAccounts, brands, routes, surveys } from '../catalogue/tables';
import { departures } from '../departures/tables';
import { issuedVouchers, ledgerEntries } from '../ledger/tables';
import { passengers } from '../passengers/tables';
import { paymentAttempts } from '../payments/tables';

export const bookingRelations = relations(bookings, ({ one, many }) => ({
  departure: one(departures, { fields: [bookings.departureId], references: [departures.id] }),
  passengers: many(passengers),
  ledger: many(ledgerEntries),
  attempts: many(paymentAttempts),
  vouchers: many(issuedVouchers),
}));

export const departureRelations = relations(departures, ({ one }) => ({
  route: one(routes, { fields: [departures.routeId], references: [routes.id] }),
}));

export const routeRelations = relations(routes, ({ one }) => ({
  brand: one(brands, { fields: [routes.brandId], references: [brands.id] }),
}));

export const brandRelations = relations(brands, ({ many }) => ({
  bankAccounts: many(bankAccounts),
  surveys: many(surveys),
}));

export const bankAccountRelations = relations(bankAccounts, ({ one }) => ({
  brand: one(brands, { fields: [bankAccounts.brandId], references: [brands.id] }),
}));

export const surveyRelations = relations(surveys, ({ one }) => ({
  brand: one(brands, { fields: [surveys.brandId], references: [brands.id] }),
}));

export const passengerRelations = relations(passengers, ({ one }) => ({
  booking: one(bookings, { fields: [passengers.bookingId], references: [bookings.id] }),
}));

export const ledgerRelations = relations(ledgerEntries, ({ one }) => ({
  booking: one(bookings, { fields: [ledgerEntries.bookingId], references: [bookings.id] }),
}));

export const attemptRelations = relations(paymentAttempts, ({ one }) => ({
  booking: one(bookings, { fields: [paymentAttempts.bookingId], references: [bookings.id] }),
}));

export const voucherRelations = relations(issuedVouchers, ({ one }) => ({
  booking: one(bookings, { fields: [issuedVouchers.bookingId], references: [bookings.id] }),
}));
