import type { Call } from '../call';

export const exportCatalogueCall = {
  method: 'GET',
  path: '/v2/office/catalogue',
  allow: ['admin'],
  summary: 'The catalogue, as a file for the import',
  schemas: (s) => ({ query: s.catalogueQuerySchema, response: s.exportedCatalogueSchema }),
} as const satisfies Call;

export const editCatalogueCall = {
  method: 'POST',
  path: '/v2/office/catalogue/edits',
  allow: ['admin'],
  summary:
    "Add, change or remove one brand, route, extra, bank account or text of terms, by the import's rules",
  schemas: (s) => ({ body: s.catalogueEditSchema, response: s.doneSchema }),
} as const satisfies Call;

export const listTranslationsCall = {
  method: 'GET',
  path: '/v2/office/catalogue/translations',
  allow: ['admin'],
  summary: "A brand's texts for guests, each with its translation into one language",
  schemas: (s) => ({
    query: s.translationsQuerySchema,
    response: s.dataSchema(s.brandTranslationsSchema),
  }),
} as const satisfies Call;

export const editTranslationCall = {
  method: 'POST',
  path: '/v2/office/catalogue/translations',
  allow: ['admin'],
  summary: "Add, change or remove the translation of one of a brand's texts",
  schemas: (s) => ({ body: s.translationEditSchema, response: s.doneSchema }),
} as const satisfies Call;
