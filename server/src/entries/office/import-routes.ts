import {
  catalogueImportQuerySchema,
  importBookingsCall,
  importCatalogueCall,
  limits,
  PROGRESS_CONTENT_TYPE,
} from '@gangway/shared/contract';
import { validatorCompiler } from 'fastify-type-provider-zod';
import type { Api } from '../../foundation/http/api';
import { serve } from '../../foundation/http/serve';
import { importCatalogue } from '../../workflows/catalogue/import-catalogue';
import type { Context } from '../../workflows/context';
import { checkCatalogueSize } from '../../workflows/imports/catalogue-size';
import { importBookings } from '../../workflows/imports/import-bookings';
import { staffOf } from '../access/access';
import { sendWithProgress } from './progress-stream';
import { takeFiles } from './take-files';

function bookingsRoute(api: Api, context: Context): void {
  serve(
    api,
    importBookingsCall,
    {
      bodyLimit: limits.importBytes,
      schema: {
        description: `With "Accept: ${PROGRESS_CONTENT_TYPE}" the status is 200, and lines of { progress } come before a last line that holds the answer or the failure.`,
        consumes: ['application/octet-stream'],
      },
    },
    async (request, reply) => {
      const options = { ...request.query, actor: staffOf(request).name };
      if (!request.headers.accept?.includes(PROGRESS_CONTENT_TYPE)) {
        return { data: await importBookings(context, request.body, options) };
      }
      return sendWithProgress(reply, (onProgress) =>
        importBookings(context, request.body, { ...options, onProgress }),
      );
    },
  );
}

function catalogueRoute(api: Api, context: Context): void {
  const parseJson = api.getDefaultJsonParser('error', 'error');
  api.addContentTypeParser<Buffer>(
    'application/json',
    { parseAs: 'buffer' },
    (request, body, done) => {
      checkCatalogueSize(body).then(() => parseJson(request, body.toString(), done), done);
    },
  );

  serve(
    api,
    importCatalogueCall,
    {
      // The images travel inside the JSON.
      bodyLimit: limits.importBytes,
      // The import checks the body itself, to name each fault by its whole path.
      validatorCompiler: ({ httpPart, ...route }) =>
        httpPart === 'body'
          ? () => true
          : validatorCompiler({ ...route, schema: catalogueImportQuerySchema }),
    },
    async (request) => {
      const options = { ...request.query, actor: staffOf(request).name };
      return { data: await importCatalogue(context, request.body, options) };
    },
  );
}

export function importRoutes(api: Api, context: Context): void {
  takeFiles(api, (scope) => bookingsRoute(scope, context));
  // A scope of its own keeps its body parser from the other routes.
  void api.register((scope: Api, _options, done) => {
    catalogueRoute(scope, context);
    done();
  });
}
