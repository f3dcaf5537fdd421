import type { Api } from '@gangway/server';
import escape from 'escape-html';

/** The demo's own pages are open to all, and are no part of the API. */
export const DEMO_ROUTE = { config: { allow: 'anyone' }, schema: { hide: true } } as const;

const STYLE = `
body { max-width: 44rem; margin: 0 auto; padding: 1.5rem 0.75rem; background: #f2f5f7; color: #15242f; font: 1rem/1.5 system-ui, sans-serif; overflow-wrap: anywhere }
article { margin-block: 1rem; padding: 1.25rem; border-radius: 1rem; background: #fff }
h2 { margin: 0; font-size: 1.125rem }
article p { margin: 0.25rem 0 0; color: #52626e }
pre { margin: 1rem 0 0; font: inherit; white-space: pre-wrap }
a { color: #14506b }
`;

export function plainPage(title: string, bodyHtml: string): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escape(title)}</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="/demo/page.css">
</head>
<body><main><h1>${escape(title)}</h1>${bodyHtml}</main></body>
</html>`;
}

const BRAND_PAGES = {
  terms: 'Terms & Conditions',
  'travel-advice': 'Travel advice',
  'route-guide': 'Route guide',
  'transfer-provider': 'Tidepay',
};

/** The stylesheet, and stand-ins for the pages that a real brand keeps on its own site. */
export function plainPageRoutes(api: Api): void {
  api.get('/demo/page.css', DEMO_ROUTE, (_request, reply) => reply.type('text/css').send(STYLE));

  const body = '<p>This is a demo. A real brand links to a page of its own here.</p>';
  for (const [name, title] of Object.entries(BRAND_PAGES)) {
    api.get(`/demo/pages/${name}`, DEMO_ROUTE, (_request, reply) =>
      reply.type('text/html; charset=utf-8').send(plainPage(title, body)),
    );
  }
}
