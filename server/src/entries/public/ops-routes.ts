import { listContactsCall } from '@gangway/shared/contract';
import { CACHE_FOR_EVER, type Api } from '../../foundation/http/api';
import { notFound } from '../../foundation/http/refusal';
import { serve } from '../../foundation/http/serve';
import { brands } from '../../records/catalogue/tables';
import type { Context } from '../../workflows/context';
import { fileTypeOf } from '../../workflows/releases/file-types';
import { BROWSER_FILES } from './browser-files';
import { sendSmallest } from './send-smallest';

const config = { allow: 'anyone' } as const;
const CONTACTS_SHOWN = 10;

const PAGE = `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="robots" content="noindex">
<title>Releases · Gangway</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="${BROWSER_FILES.get('ops.css')?.url}">
<script defer src="${BROWSER_FILES.get('ops.js')?.url}"></script>
</head>
<body><main></main></body>
</html>`;

/** What must work when every release is broken. */
export function opsRoutes(api: Api, { db }: Context): void {
  api.get(
    '/ops',
    { config, schema: { summary: 'The ops page, which asks an admin to sign in' } },
    (_request, reply) => reply.type('text/html; charset=utf-8').send(PAGE),
  );

  api.get<{ Params: { name: string } }>(
    '/ops/:name',
    { config, schema: { summary: 'A file of the ops page' } },
    ({ params: { name }, url }, reply) => {
      const [file, type] = [BROWSER_FILES.get(name), fileTypeOf(name)];
      if (!file || !type) throw notFound();
      // During an upgrade, a page of one server may ask another, whose file must not be kept for it.
      if (url === file.url) reply.header('cache-control', CACHE_FOR_EVER);
      return sendSmallest(reply.type(type.contentType), file);
    },
  );

  serve(api, listContactsCall, async () => ({
    data: await db
      .select({ name: brands.name, email: brands.email })
      .from(brands)
      .orderBy(brands.id)
      .limit(CONTACTS_SHOWN),
  }));
}
