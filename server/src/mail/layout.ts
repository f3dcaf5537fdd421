import type { Brand } from '@gangway/shared/domain';
import escape from 'escape-html';

/** A mail as plain text in parts; nothing in it is markup. */
export interface Wording {
  subject: string;
  paragraphs: string[];
  facts: [label: string, value: string][];
  action: { label: string; url: string };
  smallPrint: string;
}

export interface MailContent extends Wording {
  to: string;
  brand: Pick<Brand, 'name' | 'email' | 'colour'> | null;
  attachments?: { filename: string; content: Buffer }[];
}

const NEUTRAL_COLOUR = '#14506b';

function footerOf({ brand }: MailContent): string {
  return brand ? `Questions? Write to ${brand.name} at ${brand.email}.` : '';
}

function renderText(content: MailContent): string {
  const { paragraphs, facts, action, smallPrint } = content;
  const factLines = facts.map(([label, value]) => `${label}: ${value}`).join('\n');
  const parts = [...paragraphs, factLines, `${action.label}:\n${action.url}`, smallPrint];
  return `${[...parts, footerOf(content)].filter(Boolean).join('\n\n')}\n`;
}

// Tables and inline styles, because mail programs support little else.
function renderHtml(content: MailContent): string {
  const { brand, subject, paragraphs, facts, action, smallPrint } = content;
  const colour = escape(brand?.colour ?? NEUTRAL_COLOUR);
  const factRows = facts.map(
    ([label, value]) =>
      `<tr><td style="padding:4px 20px 4px 0;color:#55636e;vertical-align:top">${escape(label)}</td><td style="padding:4px 0;font-weight:bold">${escape(value)}</td></tr>`,
  );
  return `<!doctype html>
<html lang="en">
<head><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>${escape(subject)}</title></head>
<body style="margin:0;padding:24px 12px;background:#f4f6f8;color:#15242f;font:16px/1.5 Helvetica,Arial,sans-serif">
<table role="presentation" align="center" width="100%" cellpadding="0" cellspacing="0" style="max-width:560px;background:#ffffff;border-radius:12px">
<tr><td style="padding:20px 28px;background:${colour};color:#ffffff;font-size:20px;font-weight:bold;border-radius:12px 12px 0 0">${escape(brand?.name ?? 'Gangway')}</td></tr>
<tr><td style="padding:12px 28px">
${paragraphs.map((text) => `<p>${escape(text)}</p>`).join('\n')}
<table role="presentation" cellpadding="0" cellspacing="0">${factRows.join('')}</table>
<p style="margin:28px 0"><a href="${escape(action.url)}" style="display:inline-block;padding:12px 24px;border-radius:8px;background:${colour};color:#ffffff;font-weight:bold;text-decoration:none">${escape(action.label)}</a></p>
<p style="color:#55636e;font-size:14px">${escape(smallPrint)}</p>
<p style="color:#55636e;font-size:14px">${escape(footerOf(content))}</p>
</td></tr>
</table>
</body>
</html>`;
}

export function renderMail(content: MailContent): { text: string; html: string } {
  return { text: renderText(content), html: renderHtml(content) };
}
