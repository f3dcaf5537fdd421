import type { TextKind } from '@gangway/shared/contract';
import type { Language } from '@gangway/shared/domain';
import { and, eq } from 'drizzle-orm';
import type { Database } from '../../foundation/database/database';
import { translations } from './tables';

export type Dictionary = Record<TextKind, Record<string, string>>;

/** Puts a brand's own texts in one language. A text with no translation stays as it is. */
export interface Translator {
  language: Language;
  say: (text: string, kind?: TextKind) => string;
}

/** Empty if there is none. */
export function lookUp(dictionary: Partial<Dictionary>, kind: TextKind, text: string): string {
  const entries = dictionary[kind];
  return (entries && Object.hasOwn(entries, text) && entries[text]) || '';
}

export function translatorOf(language: Language, dictionary: Partial<Dictionary>): Translator {
  return { language, say: (text, kind = 'plain') => lookUp(dictionary, kind, text) || text };
}

export async function findDictionary(
  db: Database,
  brandId: number,
  language: Language,
): Promise<Dictionary> {
  const { plain, html, terms } = translations;
  const [found] = await db
    .select({ plain, html, terms })
    .from(translations)
    .where(and(eq(translations.brandId, brandId), eq(translations.language, language)));
  return found ?? { plain: {}, html: {}, terms: {} };
}

/** English takes no query. */
export async function findTranslator(
  db: Database,
  brandId: number,
  language: Language,
): Promise<Translator> {
  const dictionary = language === 'en' ? {} : await findDictionary(db, brandId, language);
  return translatorOf(language, dictionary);
}
