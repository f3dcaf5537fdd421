import { z } from 'zod';
import {
  COUNTRY_CODES,
  CURRENCIES,
  isEmail,
  isPlainDate,
  MAX_TEXT_LENGTH,
  normaliseEmail,
  normaliseLines,
  normaliseText,
  OTHER_NATIONALITIES,
} from '../domain';
import { messages } from './messages';

// A bare z.int() would let through ids too large for the database to compare.
const MAX_ID = 2 ** 31 - 1;

/** An id in a path or a body, as a number or as its digits. */
export const idField = z.coerce.number('must be a whole number').int().positive().max(MAX_ID);

export const idParamsSchema = z.object({ id: idField });

/** Yes is 1 and no is 0. */
export const flagField = z.literal([0, 1]);

/** One line of a person's own words. */
export const textField = z
  .string()
  .overwrite(normaliseText)
  .max(MAX_TEXT_LENGTH, { error: () => messages.tooLong(MAX_TEXT_LENGTH) });

export const emailField = z
  .string()
  .overwrite(normaliseEmail)
  .refine(isEmail, { error: () => messages.invalidEmail })
  .meta({ format: 'email' });

export const dateField = z
  .string()
  .refine(isPlainDate, { error: () => messages.invalidDate })
  .meta({ format: 'date' });

export const countryField = z
  .string()
  .trim()
  .toUpperCase()
  .refine((code) => COUNTRY_CODES.includes(code), { error: () => messages.invalidCountry });

export const nationalityField = z
  .string()
  .trim()
  .toUpperCase()
  .refine(
    (text) => COUNTRY_CODES.includes(text) || OTHER_NATIONALITIES.some(({ code }) => code === text),
    { error: () => messages.invalidCountry },
  )
  .describe('An ISO country code, XXA for a stateless person or XXB for a refugee');

export const KNOWN_CURRENCY =
  'the code of a currency that Stripe takes with two decimals or none, such as EUR or CHF';

export const currencyField = z.enum(CURRENCIES);

export const referenceSchema = z.object({ reference: textField });

export const timeField = z
  .string()
  .trim()
  .overwrite((text) => text.padStart(5, '0'))
  .regex(/^([01]\d|2[0-3]):[0-5]\d$/, 'Must be a 24-hour time, such as 14:30.');

/** Several lines of a person's own words. */
export function linesField(max: number): z.ZodString {
  return z
    .string()
    .overwrite(normaliseLines)
    .min(1, { error: () => messages.required })
    .max(max, { error: () => messages.tooLong(max) });
}
