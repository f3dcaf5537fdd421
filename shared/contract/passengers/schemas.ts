import { z } from 'zod';
import { DIETS, DOCUMENT_TYPES, SEXES, isPlainDate, toE164 } from '../../domain';
import {
  countryField,
  dateField,
  emailField,
  flagField,
  idField,
  nationalityField,
  textField,
} from '../fields';
import { messages } from '../messages';

const text = z.string().nullable();

const detailsSchema = z.object({
  first_name: text,
  middle_names: text,
  last_name: text,
  email: text,
  sex: z.enum(SEXES).nullable(),
  dob: text,
  birth_city: text,
  residence_country: text,
  nationality: text,
  passport_no: text,
  passport_expiry: text,
  passport_country: text,
  phone: text,
  occupation: text,
  kin_name: text,
  kin_relationship: text,
  kin_email: text,
  kin_mobile: text,
  have_sailed_before: flagField.nullable(),
  diets: z.array(z.enum(DIETS)),
  allergies: text,
  single_name: flagField.optional(),
  contact_via_lead: flagField.optional(),
  document_type: z.enum(DOCUMENT_TYPES).optional(),
  guardian_id: z.int().nullable().optional(),
});

export type WirePassengerDetails = z.infer<typeof detailsSchema>;

const placeSchema = z.object({
  id: z.int(),
  reserved: flagField,
  group_leader: flagField,
  /** Describes the invitation to this place, never the account behind it. */
  user: z.object({ activated: flagField }).nullable(),
  user_status: z.enum(['HasNotBeenInvited', 'HasBeenInvited', 'HasLoggedIn']),
  invited_email: z.string().nullable(),
  invitation_refused: z.boolean().optional(),
  is_self: flagField,
  can_edit: flagField,
  missing_fields: z.array(z.string()),
  /** Their titles. Left out if the brand has no terms. */
  unaccepted_terms: z.array(z.string()).optional(),
  viewer_accepts: z.boolean().optional(),
  erased_on: text,
  tenure: z.int().optional(),
  former_name: text.optional(),
});

/** Beyond the names, details are present only where `can_edit` is 1. */
export const passengerSchema = placeSchema
  .extend(detailsSchema.partial().shape)
  .extend({ first_name: text, last_name: text });

export type WirePassenger = z.infer<typeof passengerSchema>;

/** An empty string or null clears the field. */
function clearable<Field extends z.ZodType>(field: Field) {
  const blankToNull = (value: unknown) =>
    typeof value === 'string' && !value.trim() ? null : value;
  return z.preprocess(blankToNull, field.nullable());
}

/** For a field that always has a value: clearing it brings back the usual one. */
function resettable<Field extends z.ZodType>(field: Field, usual: z.output<Field>) {
  return z.preprocess((value) => (value === null || value === '' ? usual : value), field);
}

const phoneField = z
  .string()
  .overwrite((typed) => toE164(typed) ?? typed)
  .refine((phone) => toE164(phone) !== null, { error: () => messages.invalidPhone });

/** Older clients send the list as JSON text. */
function listFromJson(value: unknown): unknown {
  if (typeof value !== 'string') return value ?? [];
  try {
    return JSON.parse(value || '[]');
  } catch {
    return value;
  }
}

/** A client may send back the whole passenger that it read, but cannot set these. */
function withoutPlaceFields(body: unknown): unknown {
  if (typeof body !== 'object' || body === null || Array.isArray(body)) return body;
  return Object.fromEntries(Object.entries(body).filter(([key]) => !(key in placeSchema.shape)));
}

export const passengerChangesSchema = z
  .strictObject({
    first_name: clearable(textField),
    middle_names: clearable(textField),
    last_name: clearable(textField),
    email: clearable(emailField),
    sex: clearable(z.string().toLowerCase().pipe(z.enum(SEXES))),
    dob: clearable(z.string().refine(isPlainDate, { error: () => messages.invalidBirthDate })),
    birth_city: clearable(textField),
    residence_country: clearable(countryField),
    nationality: clearable(nationalityField),
    passport_no: clearable(textField),
    passport_expiry: clearable(dateField),
    passport_country: clearable(countryField),
    phone: clearable(phoneField),
    occupation: clearable(textField),
    kin_name: clearable(textField),
    kin_relationship: clearable(textField),
    kin_email: clearable(emailField),
    kin_mobile: clearable(phoneField),
    have_sailed_before: clearable(flagField),
    diets: z.preprocess(
      listFromJson,
      detailsSchema.shape.diets.overwrite((diets) => [...new Set(diets)]),
    ),
    allergies: clearable(textField),
    single_name: resettable(flagField, 0),
    contact_via_lead: resettable(flagField, 0),
    document_type: resettable(z.enum(DOCUMENT_TYPES), 'passport'),
    guardian_id: clearable(idField),
  })
  .partial();

export const passengerUpdateSchema = z.preprocess(withoutPlaceFields, passengerChangesSchema);

export const saveOrderHeaderSchema = z.looseObject({
  'save-order': z.coerce
    .number('must be a whole number')
    .int()
    .nonnegative()
    .optional()
    .describe('Refuses this save if the session has saved the passenger with a higher number'),
});
