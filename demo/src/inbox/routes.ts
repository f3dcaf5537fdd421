import { notFound, type Api } from '@gangway/server';
import escape from 'escape-html';
import { DEMO_ROUTE, plainPage } from '../plain-page';
import type { Inbox, ReceivedMail } from './inbox';

const HTML = 'text/html; charset=utf-8';

function renderMail({ to, subject, text, attachments }: ReceivedMail, index: number): string {
  const body = escape(text).replace(/https?:\/\/\S+/g, '<a href="$&">$&</a>');
  const files = attachments.map(
    ({ filename }, position) =>
      `<p>Attached: <a href="/demo/inbox/${index}/${position}">${escape(filename)}</a></p>`,
  );
  return `<article><h2>${escape(subject)}</h2>
<p>To ${escape(to)} · <a href="/demo/inbox/${index}">View as HTML</a></p>${files.join('')}
<pre>${body}</pre></article>`;
}

export function inboxRoutes(api: Api, inbox: Inbox): void {
  api.get('/demo/inbox.json', DEMO_ROUTE, () => inbox.read());

  api.get('/demo/inbox', DEMO_ROUTE, async (_request, reply) => {
    const mails = (await inbox.read()).map(renderMail).reverse();
    const body = mails.join('') || '<p>No mail yet. Whatever the portal sends arrives here.</p>';
    return reply.type(HTML).send(plainPage('Demo inbox', body));
  });

  api.get<{ Params: { index: string } }>(
    '/demo/inbox/:index',
    DEMO_ROUTE,
    async (request, reply) => {
      const mail = (await inbox.read())[Number(request.params.index)];
      if (!mail) throw notFound();
      // Mail is styled inline, and may do nothing else.
      const policy = "default-src 'none'; style-src 'unsafe-inline'; img-src 'self' data:";
      return reply.type(HTML).header('content-security-policy', policy).send(mail.html);
    },
  );

  api.get<{ Params: { index: string; position: string } }>(
    '/demo/inbox/:index/:position',
    DEMO_ROUTE,
    async ({ params }, reply) => {
      const mail = (await inbox.read())[Number(params.index)];
      const file = mail?.attachments[Number(params.position)];
      if (!file) throw notFound();
      const disposition = `attachment; filename*=UTF-8''${encodeURIComponent(file.filename)}`;
      return reply
        .type(file.contentType)
        .header('content-disposition', disposition)
        .send(Buffer.from(file.content, 'base64'));
    },
  );
}
