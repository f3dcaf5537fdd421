import { messages } from '@gangway/shared/contract';
import { MAX_TEXT_LENGTH, isEmail, normaliseEmail, normaliseText } from '@gangway/shared/domain';
import * as z from 'zod/mini';

export const isFilled = z.minLength(1, messages.required);
export const fitsAField = z.maxLength(MAX_TEXT_LENGTH, messages.tooLong(MAX_TEXT_LENGTH));

export const requiredLine = z.string().check(z.overwrite(normaliseText), isFilled, fitsAField);

export const requiredEmail = z
  .string()
  .check(z.overwrite(normaliseEmail), isFilled, z.refine(isEmail, messages.invalidEmail));

/** For a pair of fields whose second must repeat the first. */
export function repeats<Name extends string>(
  original: Name,
  repeat: Name,
  error: string,
): z.core.$ZodCheck<Record<Name, string>> {
  return z.refine((form) => form[original] === form[repeat], { error, path: [repeat] });
}
