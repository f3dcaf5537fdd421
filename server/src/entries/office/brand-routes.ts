import { changeBrandCall, listBrandsCall } from '@gangway/shared/contract';
import { serve } from '../../foundation/http/serve';
import { listBrands } from '../../records/catalogue/brand';
import { staffOf } from '../access/access';
import type { Api } from '../../foundation/http/api';
import type { Context } from '../../workflows/context';
import { changeBrand } from '../../workflows/catalogue/change-brand';

export function brandRoutes(api: Api, context: Context): void {
  serve(api, listBrandsCall, async () => ({ data: await listBrands(context.db) }));

  serve(api, changeBrandCall, async (request) => ({
    data: await changeBrand(context, request.params.abbr, request.body, staffOf(request).name),
  }));
}
