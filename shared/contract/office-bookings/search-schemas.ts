import { z } from 'zod';
import { PAYMENT_STATUSES, type PaymentStatus } from '../../domain';
import { currencyField, idField, textField } from '../fields';

const switchField = z.stringbool('must be 1 or 0').default(false);

export const bookingSearchSchema = z.object({
  q: textField.default('').describe('Words of a reference, a name or an email, in any order'),
  late: switchField.describe('1 for bookings with a late payment'),
  incomplete: switchField.describe('1 for bookings with passenger details missing'),
  departure: idField.optional(),
  after: idField.optional().describe('The `next` of the page before'),
});
export type BookingSearch = z.output<typeof bookingSearchSchema>;

const tripSchema = z.object({
  id: z.int(),
  route: z.object({ name: z.string() }),
  boat: z.string().nullable(),
  startDate: z.string(),
});
export type ListedTrip = z.infer<typeof tripSchema>;

const listedBookingSchema = z.object({
  reference: z.string(),
  name: z.string(),
  /** The address that the lead signs in with. */
  email: z.string().nullable(),
  /** The other passengers who have a name. */
  companions: z.array(z.string()),
  departure: tripSchema,
  currency: currencyField,
  total: z.number(),
  paid: z.number(),
  /** Null for a booking that is on hold or cancelled, of which nothing is asked. */
  paymentStatus: z.enum(Object.keys(PAYMENT_STATUSES) as PaymentStatus[]).nullable(),
  /** Passengers with details missing. Zero for a booking that is on hold or cancelled. */
  incompletePlaces: z.int(),
  isOnHold: z.boolean(),
  isCancelled: z.boolean(),
});
export type ListedBooking = z.infer<typeof listedBookingSchema>;

export const bookingListSchema = z.object({
  bookings: z.array(listedBookingSchema),
  next: z.string().nullable(),
  /** The one that was asked for, or null. */
  departure: tripSchema.nullable(),
});
export type BookingList = z.infer<typeof bookingListSchema>;
