import { z } from 'zod';
import {
  BOOKING_YEARS,
  CURRENCIES,
  DOCUMENT_TYPES,
  isInBookingYears,
  isPlainDate,
  isReference,
  MAX_PLACES,
  MAX_TRIP_DAYS,
  PASSENGER_FIELDS,
  REQUIRED_PASSENGER_FIELDS,
  LANGUAGE_CODES,
  type BalanceStatus,
  type DepositStatus,
  type InvitationStatus,
  type PassengerDetails,
} from '../../domain';
import { activityPageSchema } from '../activity/schemas';
import { currencyField, dateField, emailField, idField, textField } from '../fields';
import { messages } from '../messages';
import { passengerFieldToWire } from '../passengers/passenger-wire';
import { passengerChangesSchema } from '../passengers/schemas';
import { splitsSchema } from '../prices/schemas';

const text = z.string().nullable();

/** The guests' own rules, under the names that the office's calls use. */
export const passengerCorrectionSchema = z.strictObject({
  ...Object.fromEntries(
    PASSENGER_FIELDS.map((field) => [
      field,
      passengerChangesSchema.shape[passengerFieldToWire(field)],
    ]),
  ),
  hasSailedBefore: z.boolean().nullable().optional(),
  singleName: z.boolean().optional(),
  contactViaLead: z.boolean().optional(),
}) as z.ZodType<Partial<PassengerDetails>>;

const detailsSchema = z.object({
  ...Object.fromEntries(PASSENGER_FIELDS.map((field) => [field, text])),
  hasSailedBefore: z.boolean().nullable(),
  diets: z.array(z.string()),
  singleName: z.boolean(),
  contactViaLead: z.boolean(),
  documentType: z.enum(DOCUMENT_TYPES),
  guardianId: z.int().nullable(),
}) as z.ZodType<unknown> as z.ZodType<PassengerDetails>;

const officePassengerSchema = z.object({
  id: z.int(),
  isLead: z.boolean(),
  isReserved: z.boolean(),
  status: z.enum<InvitationStatus[]>(['not-invited', 'invited', 'signed-in']),
  invitedEmail: text,
  missingFields: z.array(z.enum(REQUIRED_PASSENGER_FIELDS)),
  erasedOn: text,
  tenure: z.int().optional(),
  details: detailsSchema,
});
export type OfficePassenger = z.infer<typeof officePassengerSchema>;

const boughtExtraSchema = z.object({
  orderId: z.int(),
  name: z.string(),
  date: z.string(),
  time: text,
  status: z.enum(['paid', 'refunded', 'cancelled']),
  guests: z.array(z.string()),
});
export type OfficeExtra = z.infer<typeof boughtExtraSchema>;

export const officeBookingSchema = z.object({
  id: z.int(),
  reference: z.string(),
  name: z.string(),
  /** The address that the lead signs in with. */
  leadEmail: text,
  /** The addresses on this booking that the mail server has turned down, with its answer. */
  refusedMail: z
    .array(z.object({ address: z.string(), answer: z.string(), refusedAt: z.string() }))
    .optional(),
  createdAt: z.string(),
  cancelledAt: text,
  isOnHold: z.boolean(),
  isSuspended: z.boolean(),
  language: text.optional(),
  getsScheduledMail: z.boolean(),
  brand: z.object({
    name: z.string(),
    fleetLabel: z.string(),
    sendsScheduledMail: z.boolean(),
    /** The brand's notes that its guests are not shown. */
    hiddenNotes: z.array(z.string()),
  }),
  route: z.object({ id: z.int(), name: z.string() }),
  departure: z.object({ id: z.int(), startDate: z.string(), durationDays: z.int(), boat: text }),
  className: text,
  currency: currencyField,
  total: z.number(),
  deposit: z.number(),
  paid: z.number(),
  depositDue: z.string(),
  balanceDue: z.string(),
  ...splitsSchema.shape,
  depositStatus: z.enum<DepositStatus[]>(['Paid', 'Late', 'Not Paid']),
  paymentStatus: z.enum<BalanceStatus[]>(['Over Paid', 'Paid', 'Late', 'On time']),
  passengers: z.array(officePassengerSchema),
  /** To the welcome questions, then to the survey. */
  answers: z.array(z.object({ question: z.string(), answer: z.string() })),
  friends: z.string(),
  messages: z.array(
    z.object({
      id: z.int(),
      senderName: z.string(),
      message: z.string(),
      sentAt: z.string(),
      answeredBy: text.optional(),
    }),
  ),
  /** Guests do not see them. */
  notes: z
    .array(z.object({ id: z.int(), author: z.string(), text: z.string(), at: z.string() }))
    .optional(),
  extras: z.array(boughtExtraSchema),
  compensation: z
    .object({
      kind: z.enum(['Refund', 'Compensation', 'N/A']),
      amount: z.number().nullable(),
      convertedAmount: z.number().nullable(),
      convertedCurrency: currencyField,
      paid: text,
      xero: text,
      supplierIssue: text,
    })
    .nullable(),
  /** The latest entries. */
  activity: activityPageSchema,
});
export type OfficeBooking = z.infer<typeof officeBookingSchema>;

function wholeNumber(min: number, max: number) {
  const message = `Please enter a whole number from ${min} to ${max}`;
  return z.int(message).min(min, message).max(max, message);
}

const priceField = z
  .union([z.number(), z.string().min(1, messages.amountUnreadable)], messages.amountUnreadable)
  .describe('In major units, as a number or as a person typed it');

export const bookingDateField = dateField.refine(
  (date) => !isPlainDate(date) || isInBookingYears(date),
  `Please enter a date ${BOOKING_YEARS}`,
);

/** A departure that does not exist yet is created. */
const sailingSchema = z.object({
  routeId: z.int('Please choose a route').pipe(idField as z.ZodType<number, number>),
  startDate: bookingDateField,
  durationDays: wholeNumber(1, MAX_TRIP_DAYS),
  boat: textField,
});

const termsSchema = sailingSchema.extend({
  passengers: wholeNumber(1, MAX_PLACES),
  reserved: wholeNumber(0, MAX_PLACES).describe('How many of the places are reserved'),
  total: priceField,
  deposit: priceField,
  depositDue: bookingDateField,
  balanceDue: bookingDateField,
  isOnHold: z.boolean(),
  getsScheduledMail: z.boolean(),
  language: z
    .enum(LANGUAGE_CODES, 'Please choose a language')
    .nullable()
    .describe("For guests who have chosen none. Null leaves it to each guest's browser"),
});

export const bookingChangesSchema = termsSchema
  .extend({ askFirst: z.boolean().describe('Refuses a change that has warnings, and gives them') })
  .partial()
  .strict();
export type BookingChanges = z.infer<typeof bookingChangesSchema>;

export const bookingChangedSchema = z.object({
  result: z.literal(1),
  warnings: z.array(z.string()).optional(),
});

export const newBookingSchema = termsSchema
  .pick({ routeId: true, startDate: true, durationDays: true, passengers: true, total: true })
  .extend({
    ...termsSchema
      .pick({
        boat: true,
        reserved: true,
        deposit: true,
        depositDue: true,
        balanceDue: true,
        language: true,
      })
      .partial().shape,
    reference: textField
      .refine(isReference, 'A reference has up to 64 letters, digits, dashes, dots or underscores')
      .optional()
      .describe('One is made up if this is left out'),
    firstName: textField.default('').describe('Empty for a single name, which is `lastName`'),
    lastName: textField.min(1, messages.required),
    email: emailField,
    className: textField.optional(),
    currency: z.enum(CURRENCIES, 'Please choose a currency'),
    askFirst: z
      .boolean()
      .optional()
      .describe('Refuses a booking that has warnings, and gives them'),
    noMail: z.boolean().optional().describe('No link for the lead, and no scheduled mail'),
  })
  .strict();
export type NewBooking = z.infer<typeof newBookingSchema>;

export const leadEmailSchema = z.strictObject({ email: emailField });

export const cancellationSchema = z.object({ reason: textField.optional() }).nullish();

export const createdBookingSchema = z.object({
  reference: z.string(),
  warnings: z.array(z.string()).optional(),
});
