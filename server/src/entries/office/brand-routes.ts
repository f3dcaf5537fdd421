import {
  brandChangesSchema,
  brandSettingsSchema,
  dataSchema,
  textField,
} from '@gangway/shared/contract';
import { asc } from 'drizzle-orm';
import { z } from 'zod';
import { adminOf } from '../access/access';
import type { Api } from '../../foundation/http/api';
import type { Context } from '../../workflows/context';
import { changeBrand } from '../../workflows/catalogue/change-brand';
import { brands } from '../../records/catalogue/tables';

const config = { allow: ['admin'] } as const;

export function brandRoutes(api: Api, context: Context): void {
  api.get(
    '/v2/office/brands',
    {
      config,
      schema: {
        summary: 'List the brands, with the settings that the office can change',
        response: { 200: dataSchema(z.array(brandSettingsSchema)) },
      },
    },
    async () => ({ data: await context.db.select().from(brands).orderBy(asc(brands.name)) }),
  );

  api.put(
    '/v2/office/brands/:abbr',
    {
      config,
      schema: {
        summary: "Switch a brand's scheduled mail, or set when its passports are erased",
        params: z.object({ abbr: textField.toUpperCase() }),
        body: brandChangesSchema,
        response: { 200: dataSchema(brandSettingsSchema) },
      },
    },
    async (request) => ({
      data: await changeBrand(context, request.params.abbr, request.body, adminOf(request).name),
    }),
  );
}
