import {
  BRAND_COOKIE,
  BROKEN_SHELL_PARAMETER,
  SHELL_PREVIEW_COOKIE,
} from '@gangway/shared/contract';
import { CACHE_FOR_EVER, type Api } from '../../foundation/http/api';
import { unknownRoute } from '../../foundation/http/refusal';
import type { Context } from '../../workflows/context';
import { browserIdOf, cookieOf } from './browser-id';
import { BRAND_SHEET_PATH, brandSheet, brandSheetQuery, brandSheetUrl } from './brand-sheet';
import { likelyLanguage } from './page-language';
import { renderPage } from './render-page';

const config = { allow: 'anyone' } as const;
const NEVER_A_PAGE = /^\/(v\d+|releases)\//;

export function siteRoutes(api: Api, context: Context): void {
  // Browsers ask for this whenever they show something that names no icon, such as a PDF.
  api.get('/favicon.ico', { config, schema: { summary: 'An empty icon' } }, (_request, reply) =>
    reply.status(204).send(),
  );

  api.get(
    BRAND_SHEET_PATH,
    {
      config,
      schema: {
        summary: "A brand's colour and picture, as a stylesheet",
        querystring: brandSheetQuery,
      },
    },
    ({ query }, reply) =>
      reply.type('text/css').header('cache-control', CACHE_FOR_EVER).send(brandSheet(query)),
  );

  // Which paths are pages is the shell's business, since it is released without the server.
  api.get('/*', { config, schema: { hide: true } }, async (request, reply) => {
    const [pathname = '', query] = request.url.split('?');
    const wantsAFile = /\.\w+$/.test(pathname) && !request.headers.accept?.includes('text/html');
    if (wantsAFile || NEVER_A_PAGE.test(pathname)) throw unknownRoute();

    const shellPreviewToken = cookieOf(reply, SHELL_PREVIEW_COOKIE);
    // Good for this page alone, or the browser's other tabs would get the preview too.
    if (shellPreviewToken)
      reply.header('set-cookie', `${SHELL_PREVIEW_COOKIE}=; Path=/; Max-Age=0`);
    const page = await renderPage(context, {
      pathname,
      browserId: browserIdOf(reply),
      shellPreviewToken,
      brokenShell: new URLSearchParams(query).get(BROKEN_SHELL_PARAMETER),
      language: likelyLanguage(reply),
      brandSheetUrl: brandSheetUrl(cookieOf(reply, BRAND_COOKIE)),
    });
    return reply.type('text/html; charset=utf-8').send(page);
  });
}
