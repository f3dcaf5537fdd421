import { messages } from '@gangway/shared/contract';
import {
  MAX_TEXT_LENGTH,
  inLanguage,
  isEmail,
  normaliseEmail,
  normaliseText,
} from '@gangway/shared/domain';
import * as z from 'zod/mini';

// A schema's messages are English, and the form retells them, so they follow a change of language.
export const isFilled = inLanguage('en', () => z.minLength(1, messages.required));
export const fitsAField = inLanguage('en', () =>
  z.maxLength(MAX_TEXT_LENGTH, messages.tooLong(MAX_TEXT_LENGTH)),
);

export const requiredLine = z.string().check(z.overwrite(normaliseText), isFilled, fitsAField);

export const requiredEmail = inLanguage('en', () =>
  z.string().check(z.overwrite(normaliseEmail), isFilled, z.refine(isEmail, messages.invalidEmail)),
);

/** For a pair of fields whose second must repeat the first. */
export function repeats<Name extends string>(
  original: Name,
  repeat: Name,
  error: string,
): z.core.$ZodCheck<Record<Name, string>> {
  return z.refine((form) => form[original] === form[repeat], { error, path: [repeat] });
}
