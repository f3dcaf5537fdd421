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
