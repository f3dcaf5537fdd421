import type { Call } from '../call';

export const listBrandsCall = {
  method: 'GET',
  path: '/v2/office/brands',
  allow: ['admin'],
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
