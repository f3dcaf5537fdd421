import { z } from 'zod';
import { MAX_ERASE_AFTER_DAYS } from '../../domain';
import { textField } from '../fields';
import { messages } from '../messages';

const error = messages.invalidErasureDays(MAX_ERASE_AFTER_DAYS);

/** Null keeps passports and next of kin for good. */
export const eraseAfterDaysField = z
  .int(error)
  .min(0, error)
  .max(MAX_ERASE_AFTER_DAYS, error)
  .nullable();

/** What is left out stays as it is. */
export const brandChangesSchema = z
  .strictObject({ sendsScheduledMail: z.boolean(), eraseAfterDays: eraseAfterDaysField })
  .partial();
export type BrandChanges = z.infer<typeof brandChangesSchema>;

export const brandSettingsSchema = z.object({
  id: z.int().optional(),
  abbr: z.string(),
  name: z.string(),
  sendsScheduledMail: z.boolean(),
  eraseAfterDays: z.int().nullable(),
});
export type BrandSettings = z.infer<typeof brandSettingsSchema>;

export const brandParamsSchema = z.object({ abbr: textField.toUpperCase() });
