import type { Call } from '../call';

export const listBrandsCall = {
  method: 'GET',
  path: '/v2/office/brands',
  allow: ['admin', 'clerk'],
  summary: 'List the brands, with the settings that the office can change',
  schemas: (s) => ({ response: s.dataSchema(s.brandSettingsSchema.array()) }),
} as const satisfies Call;

export const changeBrandCall = {
  method: 'PUT',
  path: '/v2/office/brands/:abbr',
  allow: ['admin'],
  summary: "Switch a brand's scheduled mail, or set when its passports are erased",
  schemas: (s) => ({
    params: s.brandParamsSchema,
    body: s.brandChangesSchema,
    response: s.dataSchema(s.brandSettingsSchema),
  }),
} as const satisfies Call;

export const listContactsCall = {
  method: 'GET',
  path: '/v2/brand-contacts',
  allow: 'anyone',
  summary: 'Where guests can write to when the site does not work: the first ten brands',
  schemas: (s) => ({ response: s.dataSchema(s.brandContactSchema.array()) }),
} as const satisfies Call;

export const findBrandCall = {
  method: 'GET',
  path: '/v2/brand-look',
  allow: 'anyone',
  summary: "The look of a booking's brand, else of the brand named, else of the only one",
  schemas: (s) => ({
    query: s.brandHintsSchema,
    response: s.dataSchema(s.brandLookSchema.nullable()),
  }),
} as const satisfies Call;
