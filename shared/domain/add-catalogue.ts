import Tannin from 'tannin';
import type { Language } from './languages';
import { addTranslations } from './words';

/** A gettext catalogue, compiled. A text with plurals is there under both of its English forms. */
export interface CompiledCatalogue {
  pluralForms: string;
  texts: Record<string, string[]>;
}

const catalogues = new Map<Language, Record<string, string[]>>();

/** Apart from `t`, so that a guest who reads English does not download the library. */
export function addCatalogue(
  language: Language,
  { pluralForms, ...added }: CompiledCatalogue,
): void {
  const texts = { ...catalogues.get(language), ...added.texts };
  catalogues.set(language, texts);
  const tannin = new Tannin({
    words: { ...(texts as Record<string, [string, string]>), '': { plural_forms: pluralForms } },
  });
  addTranslations(language, {
    texts: Object.keys(texts),
    find: (text, count) =>
      Array.isArray(texts[text])
        ? tannin.dcnpgettext('words', undefined, text, text, count)
        : undefined,
  });
}
