import { convert } from 'html-to-text';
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

/** The same words for a mail, whose parts are plain text. A link's address follows its text. */
export function operatorText(html: string | null): string {
  const links = { selector: 'a', options: { hideLinkHrefIfSameAsText: true } };
  const tables = {
    selector: 'table',
    format: 'dataTable',
    options: { uppercaseHeaderCells: false, maxColumnWidth: Infinity },
  };
  const headings = [1, 2, 3, 4, 5, 6].map((level) => ({
    selector: `h${level}`,
    options: { uppercase: false },
  }));
  return convert(html ?? '', { wordwrap: false, selectors: [links, tables, ...headings] });
}
