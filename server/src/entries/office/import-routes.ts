import {
  PROGRESS_CONTENT_TYPE,
  bookingImportQuerySchema,
  bookingImportReportSchema,
  catalogueImportQuerySchema,
  catalogueReportSchema,
  catalogueSchema,
  dataSchema,
  importFailureSchema,
  importPaths,
  limits,
} from '@gangway/shared/contract';
import { validatorCompiler } from 'fastify-type-provider-zod';
import { z } from 'zod';
import { importCatalogue } from '../../workflows/catalogue/import-catalogue';
import { adminOf } from '../access/access';
import type { Api } from '../../foundation/http/api';
import type { Context } from '../../workflows/context';
import { checkCatalogueSize } from '../../workflows/imports/catalogue-size';
import { importBookings } from '../../workflows/imports/import-bookings';
import { sendWithProgress } from './progress-stream';

const config = { allow: ['admin'] } as const;

const fileSchema = z
  .custom<Buffer>((body) => body instanceof Uint8Array, 'Send the file as the body.')
  .meta({ type: 'string', format: 'binary' });

function bookingsRoute(api: Api, context: Context): void {
  // Browsers label a CSV file in many ways, so the content alone says what it is.
  api.removeAllContentTypeParsers();
  api.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, body, done) => done(null, body));

  api.post(
    importPaths.bookings,
    {
      config,
      bodyLimit: limits.importBytes,
      schema: {
        summary: 'Import bookings from a CSV or XLSX file',
        description: `With "Accept: ${PROGRESS_CONTENT_TYPE}" the status is 200, and lines of { progress } come before a last line that holds the answer or the failure.`,
        consumes: ['application/octet-stream'],
        querystring: bookingImportQuerySchema,
        body: fileSchema,
        response: { 200: dataSchema(bookingImportReportSchema), 400: importFailureSchema },
      },
    },
    async (request, reply) => {
      const options = { ...request.query, actor: adminOf(request).name };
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

  api.post(
    importPaths.catalogue,
    {
      config,
      // The images travel inside the JSON.
      bodyLimit: limits.importBytes,
      // The import checks the body itself, to name each fault by its whole path.
      validatorCompiler: ({ httpPart, ...route }) =>
        httpPart === 'body'
          ? () => true
          : validatorCompiler({ ...route, schema: catalogueImportQuerySchema }),
      schema: {
        summary: 'Import brands, routes, extras, bank accounts, questions and surveys',
        querystring: catalogueImportQuerySchema,
        body: catalogueSchema,
        response: { 200: dataSchema(catalogueReportSchema) },
      },
    },
    async (request) => {
      const options = { ...request.query, actor: adminOf(request).name };
      return { data: await importCatalogue(context, request.body, options) };
    },
  );
}

export function importRoutes(api: Api, context: Context): void {
  // A scope of its own keeps each one's body parser from the other routes.
  for (const addRoute of [bookingsRoute, catalogueRoute]) {
    void api.register((scope: Api, _options, done) => {
      addRoute(scope, context);
      done();
    });
  }
}
