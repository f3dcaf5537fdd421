import sanitizeHtml from 'sanitize-html';

/** Text, lists, tables and links. Scripts, styles, images and forms are dropped. */
export function cleanOperatorHtml(html: string | null | undefined): string | null {
  const clean = sanitizeHtml(html ?? '', {
    allowedAttributes: { a: ['href', 'target', 'rel'] },
    allowedSchemes: ['http', 'https', 'mailto'],
    allowProtocolRelative: false,
    transformTags: {
      // A guest who follows a link must not lose the form that they were filling in.
      a: sanitizeHtml.simpleTransform('a', { target: '_blank', rel: 'noopener noreferrer' }),
    },
  });
  return clean.trim() || null;
}
