import { z } from 'zod';
import { bookingSchema } from './schemas';
import { currencyField, flagField } from '../fields';

export const bankOptionSchema = z.object({
  id: z.int(),
  code: z.string(),
  name: z.string(),
  currency_code: currencyField,
  bank_name: z.string(),
  html_template: z.string().nullable(),
  countries: z.array(z.string()),
  account: z.object({
    accountName: z.string(),
    items: z.array(z.object({ itemName: z.string(), value: z.string() })),
  }),
  paymentLink: z.string().nullable(),
  /** The address of an image that a phone's camera reads as `paymentLink`. */
  qrcode: z.string().nullable(),
});

const surveySchema = z.object({
  id: z.int(),
  description: z.string(),
  questions: z.array(
    z.object({
      id: z.int(),
      description: z.string(),
      allow_multiple_answers: flagField,
      options: z.array(
        z.object({ id: z.int(), display_text: z.string(), allow_open_answer: flagField }),
      ),
    }),
  ),
});

/** The wire calls an extra a service. */
export const serviceSchema = z.object({
  id: z.int(),
  service_date_id: z.int(),
  name: z.string(),
  description: z.string(),
  picture: z.string().nullable().optional(),
  cost_per_person: z.number(),
  currency_code: currencyField,
  currency_symbol: z.string(),
  capacity: z.int(),
  booked: z.int(),
  /** The part of `booked` that is not paid for yet. */
  held: z.int().optional(),
  real_service_date: z.string(),
  all_day: flagField,
  service_time: z.string().nullable(),
  booking_time_expired: z.boolean(),
  guest_purchases: z.array(z.object({ id: z.int(), name: z.string(), last_name: z.string() })),
});

export const guestBookingSchema = z.object({
  booking: bookingSchema,
  groupLeader: flagField,
  bankTransferOptions: z.array(bankOptionSchema),
  acceptsCards: z.boolean(),
  survey: surveySchema.nullable(),
});

export const summarySchema = z.object({
  guestBooking: guestBookingSchema,
  services: z.array(serviceSchema),
  /** The guest's choice, else that of their invitation, else the booking's. */
  language: z.string().optional(),
});

export type WireBankOption = z.infer<typeof bankOptionSchema>;
export type WireSurvey = z.infer<typeof surveySchema>;
export type WireService = z.infer<typeof serviceSchema>;
export type WireSummary = z.infer<typeof summarySchema>;
