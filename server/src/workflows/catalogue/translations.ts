import {
  EDIT_CONFLICT,
  type BrandTranslations,
  type TranslationEdit,
} from '@gangway/shared/contract';
import type { Language } from '@gangway/shared/domain';
import { eq } from 'drizzle-orm';
import type { Database } from '../../foundation/database/database';
import { notFound, Refusal } from '../../foundation/http/refusal';
import { recordActivity } from '../../records/activity/record-activity';
import { waitForOtherImports } from '../../records/bookings/import-lock';
import { brandTexts } from '../../records/catalogue/brand-texts';
import { noteEdits } from '../../records/catalogue/edits';
import { cleanTranslation, saveTranslations } from '../../records/catalogue/save-translations';
import { brands } from '../../records/catalogue/tables';
import { findDictionary, lookUp } from '../../records/catalogue/translator';
import type { Context } from '../context';
import { translationPath } from './changed-paths';

async function findTexts(db: Database, abbr: string, language: Language) {
  const [brand] = await db.select().from(brands).where(eq(brands.abbr, abbr.toUpperCase()));
  if (!brand) throw notFound('There is no brand with that code.');
  const dictionary = await findDictionary(db, brand.id, language);
  const texts = (await brandTexts(db, brand)).map((each) => ({
    ...each,
    translation: lookUp(dictionary, each.kind, each.text),
  }));
  return { brand, texts };
}

export async function listTranslations(
  db: Database,
  abbr: string,
  language: Language,
): Promise<BrandTranslations> {
  const { brand, texts } = await findTexts(db, abbr, language);
  return { brandName: brand.name, texts };
}

/** Saving what is stored already changes nothing, so it is safe to repeat. */
export function editTranslation(
  { db, now }: Context,
  edit: TranslationEdit,
  actor: string,
): Promise<void> {
  return db.transaction(async (tx) => {
    await waitForOtherImports(tx);
    const { brand, texts } = await findTexts(tx, edit.abbr, edit.language);
    const current = texts.find(({ kind, text }) => kind === edit.kind && text === edit.text);
    if (!current)
      throw notFound('This text has been reworded or removed. Reload the page to see it as it is.');
    if (current.translation === cleanTranslation(edit, edit.translation)) return;
    if (current.translation !== edit.before)
      throw new Refusal(
        409,
        EDIT_CONFLICT,
        'This translation changed while you were editing. Nothing was saved.',
      );

    await saveTranslations(tx, brand, edit.language, [edit]);
    const [{ abbr }, at] = [brand, now()];
    const path = translationPath(edit.language, edit.text);
    await noteEdits(tx, [path], { abbr, actor, at });
    await recordActivity(tx, { at, actor, action: 'edit-catalogue', detail: `${abbr}: ${path}` });
  });
}
