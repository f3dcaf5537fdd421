import { z } from 'zod';
import { textField } from '../fields';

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
