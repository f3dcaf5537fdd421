import { z } from 'zod';
import { LANGUAGE_CODES } from '../../domain';
import { idField, textField } from '../fields';

const MAX_BODY_LENGTH = 20_000;

export const templateOverrideSchema = z.object({
  templateSlug: textField,
  productId: idField.nullish().describe('The brand. Without one, every brand.'),
  language: z
    .enum(LANGUAGE_CODES)
    .nullish()
    .describe(
      'Its readers. Without one, everyone whose language has no override. A PUT that leaves it out keeps it.',
    ),
  subject: textField.min(1),
  html: z.string().max(MAX_BODY_LENGTH),
  replaces: z
    .object({ subject: z.string(), html: z.string() })
    .optional()
    .describe('The override as its editor saw it. If it is another by now, nothing is saved.'),
});

export type TemplateOverride = z.infer<typeof templateOverrideSchema>;

export const templatesQuerySchema = z.object({
  language: z
    .enum(LANGUAGE_CODES)
    .optional()
    .describe("Lists guests' mails, with the defaults in this language and its overrides too."),
});

export const listedTemplateSchema = z.object({
  id: z.int().nullable().describe('Null for a default.'),
  templateSlug: z.string(),
  productId: z.int().nullable(),
  language: z.enum(LANGUAGE_CODES).optional(),
  subject: z.string(),
  html: z.string(),
  placeholders: z.array(z.string()),
});

export type ListedTemplate = z.infer<typeof listedTemplateSchema>;

export const wordingPreviewSchema = z.object({ subject: z.string(), html: z.string() });
export type WordingPreview = z.infer<typeof wordingPreviewSchema>;
