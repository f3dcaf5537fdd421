import {
  editCatalogueCall,
  editTranslationCall,
  exportCatalogueCall,
  listTranslationsCall,
} from '@gangway/shared/contract';
import type { Api } from '../../foundation/http/api';
import { DONE, serve } from '../../foundation/http/serve';
import { editCatalogue } from '../../workflows/catalogue/edit-catalogue';
import { exportCatalogue } from '../../workflows/catalogue/export-catalogue';
import { editTranslation, listTranslations } from '../../workflows/catalogue/translations';
import type { Context } from '../../workflows/context';
import { staffOf } from '../access/access';

/** Two new pictures of 5 MB, in base64. */
const EDIT_BYTES = 16 * 1024 * 1024;

export function catalogueRoutes(api: Api, context: Context): void {
  serve(api, exportCatalogueCall, ({ query }) => exportCatalogue(context.db, query.pictures));

  serve(api, editCatalogueCall, { bodyLimit: EDIT_BYTES }, async (request) => {
    await editCatalogue(context, request.body, staffOf(request).name);
    return DONE;
  });

  serve(api, listTranslationsCall, async ({ query }) => ({
    data: await listTranslations(context.db, query.abbr, query.language),
  }));

  serve(api, editTranslationCall, async (request) => {
    await editTranslation(context, request.body, staffOf(request).name);
    return DONE;
  });
}
