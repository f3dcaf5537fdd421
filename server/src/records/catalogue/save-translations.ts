import { TRANSLATED_LANGUAGES, type CatalogueBrand } from '@gangway/shared/contract';
import {
  MAX_TEXT_LENGTH,
  normaliseLines,
  normaliseText,
  type Language,
} from '@gangway/shared/domain';
import { eq } from 'drizzle-orm';
import type { Database } from '../../foundation/database/database';
import { theRow } from '../../foundation/database/the-row';
import { cleanOperatorHtml } from '../../foundation/operator-html';
import { brandTexts, type BrandText } from './brand-texts';
import { brands, termsVersions, translations, type BrandRow } from './tables';
import { findTermsIn } from './terms-in';
import { findDictionary, translatorOf, type Translator } from './translator';

type Original = Pick<BrandText, 'kind' | 'text'>;

/** As it is stored. A short line stays one line, since it may be a heading or in a mail's subject. */
export function cleanTranslation({ kind, text }: Original, typed: string): string {
  // jsonb refuses half of a surrogate pair.
  const lines = normaliseLines(typed.replace(/\p{Cs}/gu, ''));
  if (kind === 'html') return cleanOperatorHtml(lines) ?? '';
  const isLine = kind === 'plain' && text.length <= MAX_TEXT_LENGTH && !text.includes('\n');
  return isLine ? normaliseText(lines) : lines;
}

/** Each wording gets a row that never changes, so an acceptance names the very words that were read. */
async function publishTerms(tx: Database, brand: BrandRow, { language, say }: Translator) {
  const shown = await findTermsIn(tx, brand, language);
  for (const [at, { id, ...version }] of (await findTermsIn(tx, brand, 'en')).entries()) {
    const [title, text] = [say(version.title), say(version.text, 'terms')];
    if (shown[at]?.title === title && shown[at].text === text) continue;
    await tx.insert(termsVersions).values({ ...version, title, text, language, translates: id });
  }
}

/** An empty translation removes one. Take the import's lock first. */
export async function saveTranslations(
  tx: Database,
  brand: BrandRow,
  language: Language,
  changes: (Original & { translation: string })[],
): Promise<void> {
  const dictionary = await findDictionary(tx, brand.id, language);
  for (const change of changes) {
    const translation = cleanTranslation(change, change.translation);
    if (translation) dictionary[change.kind][change.text] = translation;
    else delete dictionary[change.kind][change.text];
  }
  if (changes.length > 0) {
    await tx
      .insert(translations)
      .values({ brandId: brand.id, language, ...dictionary })
      .onConflictDoUpdate({
        target: [translations.brandId, translations.language],
        set: dictionary,
      });
  }
  await publishTerms(tx, brand, translatorOf(language, dictionary));
}

/** A file's key is a text as its author typed it, which cleaning may since have changed. */
function keyOf(text: string): string {
  return normaliseLines(/[<>&]/.test(text) ? (cleanOperatorHtml(text) ?? '') : text);
}

/** Run it after the rest of the brand is saved, and with none listed too: its terms may be new. */
export async function saveListedTranslations(
  tx: Database,
  brandId: number,
  listed: CatalogueBrand['translations'],
): Promise<void> {
  const brand = theRow(await tx.select().from(brands).where(eq(brands.id, brandId)));
  const texts = listed ? await brandTexts(tx, brand) : [];
  for (const language of TRANSLATED_LANGUAGES) {
    const entries = Object.entries(listed?.[language] ?? {});
    const exact = new Map(entries);
    const alike = new Map(entries.map(([text, translation]) => [keyOf(text), translation]));
    const changes = texts.flatMap(({ kind, text }) => {
      const translation = exact.get(text) ?? alike.get(keyOf(text));
      return translation === undefined ? [] : { kind, text, translation };
    });
    await saveTranslations(tx, brand, language, changes);
  }
}
