import type { Language } from '@gangway/shared/domain';
import { and, desc, eq, inArray, or } from 'drizzle-orm';
import type { Database } from '../../foundation/database/database';
import { termsVersions, type BrandRow, type TermsRow } from './tables';

/** The id of the version that these words are, or are a translation of. */
export function versionIdOf({ id, translates }: Pick<TermsRow, 'id' | 'translates'>): number {
  return translates ?? id;
}

/** A brand's current terms in its own order, each as a reader of this language is shown it now. */
export async function findTermsIn(
  db: Database,
  { terms }: Pick<BrandRow, 'terms'>,
  language: Language,
): Promise<TermsRow[]> {
  const ids = terms.map(({ id }) => id);
  const isTranslation = and(
    inArray(termsVersions.translates, ids),
    eq(termsVersions.language, language),
  );
  const latestFirst = await db
    .select()
    .from(termsVersions)
    .where(or(inArray(termsVersions.id, ids), isTranslation))
    .orderBy(desc(termsVersions.id));
  return ids.flatMap((id) => latestFirst.find((row) => versionIdOf(row) === id) ?? []);
}
