import { z } from 'zod';
import { dateField, idField, textField } from '../fields';

export const activityQuerySchema = z.object({
  reference: textField.optional().describe('Only what was done to this booking'),
  actor: textField.optional().describe('A part of the name of whoever did it'),
  action: textField.optional(),
  from: dateField.optional().describe('The first day, in UTC'),
  to: dateField.optional().describe('The last day, in UTC'),
  after: idField.optional().describe('The `next` of the page before'),
  limit: z.coerce.number().int().min(1).max(200).default(50),
});
export type ActivityQuery = z.output<typeof activityQuerySchema>;

const activityEntrySchema = z.object({
  id: z.int(),
  at: z.string(),
  /** An admin's email address, an API token's name, or Stripe. */
  actor: z.string(),
  action: z.string(),
  /** The action in words. */
  summary: z.string(),
  detail: z.string().nullable(),
  reference: z.string().nullable(),
});
export type ActivityEntry = z.infer<typeof activityEntrySchema>;

export const activityPageSchema = z.object({
  entries: z.array(activityEntrySchema),
  next: z.string().nullable(),
});
export type ActivityPage = z.infer<typeof activityPageSchema>;

export const activityKindsSchema = z.array(z.object({ action: z.string(), summary: z.string() }));
