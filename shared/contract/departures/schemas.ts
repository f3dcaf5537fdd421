import { z } from 'zod';
import { DOCUMENT_TYPES, REQUIRED_PASSENGER_FIELDS } from '../../domain';
import { currencyField, idField } from '../fields';

export const departuresQuerySchema = z.object({
  when: z
    .enum(['upcoming', 'past'])
    .default('upcoming')
    .describe('A trip that is under way is still upcoming'),
  route: idField.optional(),
  after: idField.optional().describe('The `next` of the page before'),
  limit: z.coerce.number().int().min(1).max(200).default(25),
});
export type DeparturesQuery = z.output<typeof departuresQuerySchema>;

const brandSchema = z.object({ abbr: z.string(), name: z.string() });

/** Its counts leave out bookings that are cancelled or on hold. */
const listedDepartureSchema = z.object({
  id: z.int(),
  brand: brandSchema,
  route: z.object({ id: z.int(), name: z.string() }),
  boat: z.string().nullable(),
  startDate: z.string(),
  finishDate: z.string(),
  durationDays: z.int(),
  bookings: z.int(),
  passengers: z.int(),
  /** Reserved places with no name. They are among the passengers, and never ready. */
  reserved: z.int().optional(),
  ready: z.int(),
});
export type ListedDeparture = z.infer<typeof listedDepartureSchema>;

export const departureListSchema = z.object({
  departures: z.array(listedDepartureSchema),
  next: z.string().nullable(),
  /** Every route, whatever the filter. */
  routes: z.array(z.object({ id: z.int(), name: z.string(), brand: brandSchema })),
});
export type DepartureList = z.infer<typeof departureListSchema>;

const placeSchema = z.object({
  id: z.int(),
  /** Empty for a place that nobody has filled. */
  name: z.string(),
  isLead: z.boolean(),
  isReserved: z.boolean(),
  isReady: z.boolean(),
  missingFields: z.array(z.enum(REQUIRED_PASSENGER_FIELDS)),
  /** Their titles. */
  unacceptedTerms: z.array(z.string()).optional(),
  documentType: z.enum(DOCUMENT_TYPES).optional(),
  /** The expiry date, only when it is too soon after the trip. */
  passportExpires: z.string().nullable(),
  /** A clerk is told this, and not the date. */
  isPassportExpiring: z.boolean().optional(),
});
export type DeparturePlace = z.infer<typeof placeSchema>;

const partySchema = z.object({
  reference: z.string(),
  name: z.string(),
  currency: currencyField,
  remaining: z.number(),
  isLate: z.boolean(),
  places: z.array(placeSchema),
});
export type DepartureParty = z.infer<typeof partySchema>;

export const departureDetailSchema = listedDepartureSchema.extend({
  /** When its passports and next of kin were erased. */
  erasedOn: z.string().nullable(),
  parties: z.array(partySchema),
  onHold: z.array(z.object({ reference: z.string(), name: z.string() })),
  extras: z.array(
    z.object({
      id: z.int(),
      name: z.string(),
      date: z.string(),
      time: z.string().nullable(),
      capacity: z.int(),
      attendees: z.int(),
    }),
  ),
});
export type DepartureDetail = z.infer<typeof departureDetailSchema>;
