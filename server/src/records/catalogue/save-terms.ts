import type { CatalogueBrand } from '@gangway/shared/contract';
import type { CurrentTerms } from '@gangway/shared/domain';
import { and, asc, eq, isNull } from 'drizzle-orm';
import type { Database } from '../../foundation/database/database';
import { theRow } from '../../foundation/database/the-row';
import { brands, termsVersions } from './tables';

/** Makes these the brand's terms. Gives what is wrong with any, by its place in the list. */
export async function saveTerms(
  tx: Database,
  brandId: number,
  listed: NonNullable<CatalogueBrand['terms']>,
): Promise<Map<number, string>> {
  const stored = await tx
    .select()
    .from(termsVersions)
    .where(and(eq(termsVersions.brandId, brandId), isNull(termsVersions.translates)))
    .orderBy(asc(termsVersions.id));
  const problems = new Map<number, string>();
  const terms: CurrentTerms[] = [];

  for (const [index, { accept_again: acceptAgain, ...given }] of listed.entries()) {
    // An editor on another system may save the same words with other line ends.
    const text = given.text.replaceAll('\r\n', '\n');
    const versions = stored.filter(({ code }) => code.toLowerCase() === given.code.toLowerCase());
    const [known, last] = [
      versions.find(({ version }) => version === given.version),
      versions.at(-1),
    ];
    if (known && known !== last) {
      problems.set(
        index,
        `Version ${given.version} has been replaced by ${last?.version}. To go back to its text, give it a new version.`,
      );
    } else if (known && (known.text !== text || known.title !== given.title)) {
      problems.set(
        index,
        `Version ${given.version} is stored with other words. Give the change a new version.`,
      );
    } else if (known && versions.length > 1 && acceptAgain !== (known.continues === null)) {
      problems.set(
        index,
        `Version ${given.version} is stored with accept_again ${!acceptAgain}, which cannot change, since guests may have acted on it.`,
      );
    }
    const continues = last && !acceptAgain ? (last.continues ?? last.id) : null;
    const row =
      known ??
      theRow(
        await tx
          .insert(termsVersions)
          .values({ ...given, text, brandId, continues })
          .returning(),
      );
    terms.push({ id: row.id, title: row.title, edition: row.continues ?? row.id });
  }
  await tx.update(brands).set({ terms }).where(eq(brands.id, brandId));
  return problems;
}
