import { z } from 'zod';
import { REMINDER_SLUGS } from '../../domain';
import { dateField, idField, textField } from '../fields';

const tripSlugField = z.enum(['booking-confirmation', ...REMINDER_SLUGS]);

const agentMailSchema = z.object({
  templateSlug: z.literal('agent-login-invitation'),
  agentmId: idField.describe("A user's id."),
});

const receiptMailSchema = z.object({
  templateSlug: z.enum([
    'payment-notification',
    'deposit-received',
    'deposit-received-offer-discount',
  ]),
  bookingId: idField,
  paymentId: idField.nullish().describe('Without one, the latest payment towards the trip.'),
});

const bookingMailSchema = z.object({
  templateSlug: z.enum(['payment-information', 'passenger-booking-link']),
  bookingId: idField,
});

const tripMailSchema = z.object({ templateSlug: tripSlugField, bookingId: idField });

/** The forms of `send-notification` that only an admin may use. */
export const officeMailSchema = z.discriminatedUnion('templateSlug', [
  agentMailSchema,
  receiptMailSchema,
  bookingMailSchema,
  tripMailSchema,
]);

export function isOfficeMail(request: { templateSlug: string }): request is OfficeMail {
  return officeMailSchema.options.some(
    ({ shape }) => shape.templateSlug.safeParse(request.templateSlug).success,
  );
}

export const weekMailSchema = z.object({
  templateSlug: tripSlugField,
  productId: idField,
  dateString: dateField.describe('The first of seven days of departures.'),
  countryId: z
    .union([textField, z.number()])
    .nullish()
    .describe("A route's country, by name or ISO code. Without one, every country."),
  seasonId: z.unknown().optional().describe('Ignored: the date names the season.'),
});

export const queuedSchema = z.object({ result: z.literal(1), queued: z.int() });

export type OfficeMail = z.infer<typeof officeMailSchema>;
export type ReceiptMail = z.infer<typeof receiptMailSchema>;
export type TripMail = z.infer<typeof tripMailSchema>;
export type WeekMail = z.infer<typeof weekMailSchema>;
