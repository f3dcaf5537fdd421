import { z } from 'zod';
import { textField } from '../fields';
import { messages } from '../messages';
import { TRANSLATED_LANGUAGES } from './translated-languages';

const itemSchema = z.record(z.string(), z.unknown());

export const catalogueQuerySchema = z.object({
  pictures: z
    .enum(['embedded', 'linked'])
    .default('embedded')
    .describe('Only a file with embedded ones can be imported'),
});

export const exportedCatalogueSchema = z.object({ brands: z.array(itemSchema) });

export const catalogueEditSchema = z.strictObject({
  /** Of the brand that it is in. Left out when the item is a brand. */
  abbr: textField.optional(),
  /** The name of the route that an extra is on. */
  route: textField.optional(),
  list: z.enum(['routes', 'extras', 'bank_accounts', 'terms']).optional(),
  before: itemSchema.nullable().describe('The item as its editor saw it. Null adds one.'),
  after: itemSchema.nullable().describe('Null removes it'),
});
export type CatalogueEdit = z.infer<typeof catalogueEditSchema>;

/** Half as much again as the longest text, since a translation tends to be longer. */
const MAX_TRANSLATION = 30_000;

export const translatedLanguageField = z.enum(TRANSLATED_LANGUAGES);

/** Empty for none. */
export const translationField = z
  .string()
  .max(MAX_TRANSLATION, { error: () => messages.tooLong(MAX_TRANSLATION) });

const textKindField = z.enum(['plain', 'html', 'terms']);
export type TextKind = z.infer<typeof textKindField>;

export const translationsQuerySchema = z.object({
  abbr: textField,
  language: translatedLanguageField,
});

const translatedTextSchema = z.object({
  /** Where guests first meet it, such as a route's name. */
  section: z.string(),
  kind: textKindField,
  text: z.string(),
  /** Empty while it is missing. */
  translation: z.string(),
});
export type TranslatedText = z.infer<typeof translatedTextSchema>;

export const brandTranslationsSchema = z.object({
  brandName: z.string(),
  texts: z.array(translatedTextSchema),
});
export type BrandTranslations = z.infer<typeof brandTranslationsSchema>;

export const translationEditSchema = z.strictObject({
  ...translationsQuerySchema.shape,
  kind: textKindField,
  text: z.string().describe('The default text, as it was listed'),
  before: z.string().describe('The translation as its editor saw it'),
  translation: translationField,
});
export type TranslationEdit = z.infer<typeof translationEditSchema>;
