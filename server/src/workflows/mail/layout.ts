import { inLanguage, t, type Brand, type Language } from '@gangway/shared/domain';
import escape from 'escape-html';
import { operatorText } from '../../foundation/operator-html';
import {
  renderWording,
  textAsHtml,
  type FilledTemplate,
  type Wording,
} from '../../foundation/mail/template';

/** What a mail supplies. Its facts, button and small print follow whichever wording is used. */
export interface MailContent extends FilledTemplate {
  to: string;
  language: Language;
  /** The brand's address unless given. */
  replyTo?: string | { name: string; address: string };
  brand: Pick<Brand, 'id' | 'name' | 'email' | 'colour'> | null;
  facts?: Fact[];
  action?: { label: string; url: string };
  smallPrint?: string;
  attachments?: { filename: string; content: Buffer }[];
}

export type Fact = [label: string, value: string];

/** Whatever is looked up must be awaited first, since a language does not last across an await. */
export function writtenIn(
  language: Language,
  write: () => Omit<MailContent, 'language'>,
): MailContent {
  return { ...inLanguage(language, write), language };
}

export const PRODUCT_NAME = 'Gangway';
const NEUTRAL_COLOUR = '#14506b';
const QUIET = 'color:#55636e';

function closingLines({ brand, to, smallPrint }: MailContent): string[] {
  const help =
    brand && brand.email !== to
      ? t('Questions? Write to {name} at {email}.', { name: brand.name, email: brand.email })
      : '';
  return [smallPrint ?? '', help].filter(Boolean);
}

function renderText(content: MailContent, { body }: Wording): string {
  const { facts = [], action } = content;
  const parts = [
    operatorText(body),
    facts.map(([label, value]) => `${label}: ${value}`).join('\n'),
    action && `${action.label}:\n${action.url}`,
    ...closingLines(content),
  ];
  return `${parts.filter(Boolean).join('\n\n')}\n`;
}

function factTable(facts: Fact[]): string {
  const cell = 'padding:8px 0;border-top:1px solid #e3e8ec;vertical-align:top';
  const rows = facts.map(
    ([label, value]) =>
      `<tr><td width="42%" style="${cell};padding-right:12px;${QUIET}">${escape(label)}</td><td style="${cell};font-weight:bold">${textAsHtml(value)}</td></tr>`,
  );
  return `<table role="presentation" width="100%" cellpadding="0" cellspacing="0" style="margin-top:20px;table-layout:fixed;font-size:15px;border-bottom:1px solid #e3e8ec">${rows.join('')}</table>`;
}

function button({ label, url }: { label: string; url: string }, colour: string): string {
  return `<p style="margin:24px 0"><a href="${escape(url)}" style="display:inline-block;padding:12px 24px;border-radius:8px;background:${colour};color:#ffffff;font-weight:bold;text-decoration:none">${escape(label)}</a></p>`;
}

// Tables and inline styles, because mail programs support little else.
function renderHtml(content: MailContent, { subject, body }: Wording): string {
  const { brand, facts, action, language } = content;
  const colour = escape(brand?.colour ?? NEUTRAL_COLOUR);
  const closing = closingLines(content).map(
    (line) => `<p style="${QUIET};font-size:14px">${textAsHtml(line)}</p>`,
  );
  return `<!doctype html>
<html lang="${language}">
<head><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>${escape(subject)}</title></head>
<body style="margin:0;padding:24px 12px;background:#f4f6f8;color:#15242f;font:16px/1.5 Helvetica,Arial,sans-serif">
<table role="presentation" align="center" width="100%" cellpadding="0" cellspacing="0" style="max-width:560px;table-layout:fixed;overflow-wrap:break-word;background:#ffffff;border-radius:12px">
<tr><td style="padding:20px 24px;background:${colour};color:#ffffff;font-size:20px;font-weight:bold;border-radius:12px 12px 0 0">${escape(brand?.name ?? PRODUCT_NAME)}</td></tr>
<tr><td style="padding:12px 24px">
<div>${body}</div>
${facts?.length ? factTable(facts) : ''}
${action ? button(action, colour) : ''}
${closing.join('\n')}
</td></tr>
</table>
</body>
</html>`;
}

export function fillWording(
  { brand, values }: Pick<MailContent, 'brand' | 'values'>,
  wording: Wording,
): Wording {
  const brandValues = { brandName: brand?.name ?? PRODUCT_NAME, brandEmail: brand?.email ?? '' };
  return renderWording(wording, { ...brandValues, ...values });
}

export function renderMail(
  content: MailContent,
  wording: Wording,
): { subject: string; text: string; html: string } {
  const words = fillWording(content, wording);
  return inLanguage(content.language, () => ({
    subject: words.subject,
    text: renderText(content, words),
    html: renderHtml(content, words),
  }));
}
