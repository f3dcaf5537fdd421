import type { TemplateOverride } from '@gangway/shared/contract';
import type { Language } from '@gangway/shared/domain';
import Mustache, { type TemplateSpans } from 'mustache';
import { cleanOperatorHtml, operatorText } from '../../foundation/operator-html';
import { invalidField } from '../../foundation/http/refusal';
import { placeholdersOf, type Template, type Wording } from '../../foundation/mail/template';

function parse(field: string, source: string): TemplateSpans {
  try {
    return Mustache.parse(source);
  } catch (error) {
    throw invalidField(field, `The ${field} cannot be read: ${(error as Error).message}.`);
  }
}

function checkTags(
  template: Template,
  field: string,
  source: string,
  spans = parse(field, source),
) {
  const allowed = placeholdersOf(template);
  for (const [type, name, start, end, inner] of spans) {
    if (type === 'text' || type === '!') continue;
    if (!['name', '#', '^'].includes(type)) {
      const tag = source.slice(start, end);
      throw invalidField(field, `${tag} is not allowed. Write a placeholder as {{name}}.`);
    }
    if (!allowed.includes(name)) {
      const known = `${template.slug} has: ${allowed.join(', ')}`;
      throw invalidField(field, `Unknown placeholder {{${name}}}. ${known}.`);
    }
    if (Array.isArray(inner)) checkTags(template, field, source, inner);
  }
}

/** An admin's wording as it will be stored, or a refusal that names what is wrong with it. */
export function checkWording(template: Template, { subject, html }: TemplateOverride): Wording {
  // The database cannot store a null character.
  const body = cleanOperatorHtml(html.replaceAll('\0', '')) ?? '';
  checkTags(template, 'subject', subject);
  // Both, since cleaning can remove a tag that the admin should hear about, or join up a new one.
  for (const source of [html, body]) checkTags(template, 'html', source);
  if (!operatorText(body).trim()) {
    throw invalidField(
      'html',
      'The html has no text, once scripts, styles and images are removed.',
    );
  }
  return { subject, body };
}

export function checkLanguage(
  template: Template,
  language: Language | null = null,
): Language | null {
  if (language && template.isForStaff) {
    throw invalidField('language', `${template.slug} goes to staff, so it takes no language.`);
  }
  return language;
}
