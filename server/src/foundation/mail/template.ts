import { inLanguage, phrase, t, type Language } from '@gangway/shared/domain';
import escape from 'escape-html';
import Mustache from 'mustache';
import { cleanOperatorHtml } from '../operator-html';

/** The part of a mail that an admin may rewrite. Both are Mustache, and the body is HTML. */
export interface Wording {
  subject: string;
  body: string;
}

/** A mail's default wording. No link is ever a placeholder, so no wording can move or leak one. */
export interface Template<Placeholder extends string = string> extends Wording {
  slug: string;
  /** Besides those of the brand, which every template has. */
  placeholders: readonly Placeholder[];
  /** Only staff get it, so it is in English alone. */
  isForStaff?: true;
}

export interface FilledTemplate {
  template: Template;
  values: Record<string, string>;
}

export function placeholdersOf({ placeholders }: Template): string[] {
  return [...placeholders, 'brandName', 'brandEmail'];
}

/** Opens a mail whose placeholders include `firstName`. */
export const HELLO = phrase('Hello{{#firstName}} {{firstName}}{{/firstName}},');

type Declared<Placeholder extends string> = Omit<Template<Placeholder>, 'body' | 'isForStaff'> & {
  paragraphs: string[];
};

const asHtml = (paragraphs: string[]) => paragraphs.map((text) => `<p>${text}</p>`).join('\n');

/** Its subject and paragraphs go into the catalogue, and are translated each time that they are read. */
export function defineTemplate<const Placeholder extends string>({
  subject,
  paragraphs,
  ...rest
}: Declared<Placeholder>): Template<Placeholder> {
  return {
    ...rest,
    get subject() {
      return t(subject);
    },
    get body() {
      return asHtml(paragraphs.map((text) => t(text)));
    },
  };
}

export function defineStaffTemplate<const Placeholder extends string>({
  paragraphs,
  ...rest
}: Declared<Placeholder>): Template<Placeholder> {
  return { ...rest, body: asHtml(paragraphs), isForStaff: true };
}

export function wordingIn(language: Language, template: Template): Wording {
  return inLanguage(language, () => ({ subject: template.subject, body: template.body }));
}

/** Pairs a template with a value for each of its placeholders. Values are plain text. */
export function fill<Placeholder extends string>(
  template: Template<Placeholder>,
  values: Record<NoInfer<Placeholder>, string>,
): FilledTemplate {
  return { template, values };
}

export function textAsHtml(text: string): string {
  return escape(text).replace(/\r?\n/g, '<br>');
}

export function renderWording(wording: Wording, values: Record<string, string>): Wording {
  const subject = Mustache.render(wording.subject, values, {}, { escape: String });
  const body = Mustache.render(wording.body, values, {}, { escape: textAsHtml });
  return {
    subject: subject.replace(/[\s\p{Cc}]+/gu, ' ').trim(),
    // Cleaned once more, since a section can cut a tag in two and a value can land in a link.
    body: cleanOperatorHtml(body) ?? '',
  };
}
