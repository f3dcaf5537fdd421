import type { Language } from './languages';

/** One language's texts. Each bundle has its own copy of this file, and so its own catalogues. */
export interface Translations {
  /** The English texts that it knows, with their placeholders. */
  texts: readonly string[];
  find: (text: string, count?: number) => string | undefined;
}

export type Values = Record<string, string | number>;

const loaded = new Map<string, Translations>();
let scoped: Language | undefined;

export function addTranslations(language: Language, translations: Translations): void {
  loaded.set(language, translations);
}

/** That of `<html lang>` or `inLanguage`. A bundle that lacks it stays English, dates and all. */
export function currentLanguage(): Language {
  const { document } = globalThis as { document?: { documentElement: { lang: string } } };
  const wanted = scoped ?? document?.documentElement.lang ?? 'en';
  return loaded.has(wanted) ? (wanted as Language) : 'en';
}

/** For clocks, lists and Stripe, where the portal's English is British. */
export function currentLocale(): Exclude<Language, 'en'> | 'en-GB' {
  const language = currentLanguage();
  return language === 'en' ? 'en-GB' : language;
}

export function currentTranslations(): Translations | undefined {
  return loaded.get(currentLanguage());
}

/** For the server, which has many readers at once. It lasts only until `work` first awaits. */
export function inLanguage<Result>(language: Language, work: () => Result): Result {
  const outer = scoped;
  scoped = language;
  try {
    return work();
  } finally {
    scoped = outer;
  }
}

/** A name that has no value stays as it is, which leaves a mail's `{{name}}` alone. */
export function fillIn(text: string, values: Values = {}): string {
  return text.replace(/\{(\w+)\}/g, (whole, name: string) => String(values[name] ?? whole));
}

/**
 * An English text in the reader's language: `t('Pay {amount}', { amount })`. A word with two meanings
 * takes a context, as in `t('state|Open')`.
 */
export function t(text: string, values?: Values): string {
  return fillIn(currentTranslations()?.find(text) ?? text.replace(/^[a-z]+\|/, ''), values);
}

/** `tn(days, '{count} day to go', '{count} days to go')` */
export function tn(count: number, one: string, other: string, values?: Values): string {
  const text = currentTranslations()?.find(one, count) ?? (count === 1 ? one : other);
  return fillIn(text, { count: count.toLocaleString(currentLanguage()), ...values });
}

/** Puts a text in the catalogue and leaves it English, for `t` to be given later. */
export function phrase<const Text extends string>(text: Text): Text {
  return text;
}

/** A table whose texts are translated each time that they are read. */
export function phrases<Table extends object>(table: Table): Table {
  const properties = Object.entries(table).map(([key, value]): [string, PropertyDescriptor] => [
    key,
    { enumerable: true, get: (): unknown => (typeof value === 'string' ? t(value) : value) },
  ]);
  return Object.defineProperties({} as Table, Object.fromEntries(properties));
}
