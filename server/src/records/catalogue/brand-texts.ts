import type { TranslatedText } from '@gangway/shared/contract';
import { and, asc, eq } from 'drizzle-orm';
import { isAnyOf } from '../../foundation/database/bulk-statements';
import type { Database } from '../../foundation/database/database';
import { toBrand } from './brand';
import { bankAccounts, extras, routes, surveys, type BrandRow } from './tables';
import { findTermsIn } from './terms-in';
import {
  translateBankOption,
  translateBrand,
  translateExtra,
  translateRoute,
  translateSurvey,
} from './translate';
import type { Translator } from './translator';

export type BrandText = Omit<TranslatedText, 'translation'>;

/** Every text of a brand's that guests read, each once. */
export async function brandTexts(db: Database, brand: BrandRow): Promise<BrandText[]> {
  const found = new Map<string, BrandText>();
  const under = (section: string): Translator => ({
    language: 'en',
    say(text, kind = 'plain') {
      const key = `${kind} ${text}`;
      if (text && !found.has(key)) found.set(key, { section, kind, text });
      return text;
    },
  });

  translateBrand(toBrand(brand), under('Words, notes and questions'));

  const ownRoutes = await db
    .select()
    .from(routes)
    .where(eq(routes.brandId, brand.id))
    .orderBy(asc(routes.id));
  const routeIds = ownRoutes.map(({ id }) => id);
  const offered = await db
    .select()
    .from(extras)
    .where(and(isAnyOf(extras.routeId, routeIds), extras.isOffered))
    .orderBy(asc(extras.id));
  for (const route of ownRoutes) {
    translateRoute(route, under(route.name));
    for (const extra of offered.filter(({ routeId }) => routeId === route.id))
      translateExtra(extra, under(`Extras on ${route.name}`));
  }

  const isCurrent = and(eq(surveys.brandId, brand.id), surveys.isCurrent);
  for (const survey of await db.select().from(surveys).where(isCurrent))
    translateSurvey(survey, under('Survey'));

  const accounts = await db
    .select()
    .from(bankAccounts)
    .where(eq(bankAccounts.brandId, brand.id))
    .orderBy(asc(bankAccounts.position));
  for (const account of accounts) translateBankOption(account, under('Bank accounts'));

  const { say } = under('Terms and waivers');
  for (const { title, text } of await findTermsIn(db, brand, 'en')) {
    say(title);
    say(text, 'terms');
  }
  return [...found.values()];
}
