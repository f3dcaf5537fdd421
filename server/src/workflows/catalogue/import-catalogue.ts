import type { CatalogueItem, CatalogueReport } from '@gangway/shared/contract';
import { formatDate, todayIn } from '@gangway/shared/domain';
import { TransactionRollbackError } from 'drizzle-orm';
import type { Database } from '../../foundation/database/database';
import { recordActivity } from '../../records/activity/record-activity';
import { waitForOtherImports } from '../../records/bookings/import-lock';
import { forgetEdits } from '../../records/catalogue/edits';
import { saveBrand, type CheckedBrand } from '../../records/catalogue/save-brand';
import { loadRouteIds, saveRoute } from '../../records/catalogue/save-route';
import { saveSurvey } from '../../records/catalogue/save-survey';
import { saveTerms } from '../../records/catalogue/save-terms';
import { saveListedTranslations } from '../../records/catalogue/save-translations';
import { brands, catalogueEdits } from '../../records/catalogue/tables';
import { findOversold } from '../../records/extras/find-oversold';
import { scheduleExtras } from '../../records/extras/offered-extras';
import { currencyObstacles } from '../../records/releases/currencies';
import type { Context } from '../context';
import { changedPaths, overlaps } from './changed-paths';
import { findListedBrand } from './export-catalogue';
import { readCatalogue, refuseCatalogue, type Fault } from './read-catalogue';

async function currencyFaults(tx: Database, listed: CheckedBrand[]): Promise<Fault[]> {
  const uses = listed.flatMap(({ bank_accounts: accounts, routes }, brand) => [
    ...accounts.map(({ currency }, at) => ({ currency, path: [brand, 'bank_accounts', at] })),
    ...routes.flatMap(({ extras }, route) =>
      extras.map(({ currency }, at) => ({
        currency,
        path: [brand, 'routes', route, 'extras', at],
      })),
    ),
  ]);
  const obstacle = await currencyObstacles(
    tx,
    uses.map(({ currency }) => currency),
  );
  return uses.flatMap(({ currency, path }) => {
    const message = obstacle(currency);
    return message ? { path: ['brands', ...path, 'currency'], message } : [];
  });
}

/** Take the import's lock first. */
export async function saveBrands(
  tx: Database,
  listed: CheckedBrand[],
  now: Date,
): Promise<Pick<CatalogueReport, 'newBrands' | 'newRoutes' | 'newSurveys' | 'withdrawnExtras'>> {
  const report = { newBrands: 0, newRoutes: 0, newSurveys: 0, withdrawnExtras: 0 };
  const faults = await currencyFaults(tx, listed);
  const brandsBefore = await tx.$count(brands);
  for (const [brandIndex, brand] of listed.entries()) {
    const brandId = await saveBrand(tx, brand);
    if (await saveSurvey(tx, brandId, brand.survey)) report.newSurveys += 1;
    for (const [index, message] of brand.terms ? await saveTerms(tx, brandId, brand.terms) : []) {
      faults.push({ path: ['brands', brandIndex, 'terms', index, 'version'], message });
    }
    const routeIds = await loadRouteIds(tx, brandId);
    for (const [routeIndex, route] of brand.routes.entries()) {
      const { isNew, withdrawnExtras, shrunkExtras } = await saveRoute(
        tx,
        brandId,
        route,
        routeIds,
      );
      if (isNew) report.newRoutes += 1;
      report.withdrawnExtras += withdrawnExtras;
      for (const { id, index } of shrunkExtras) {
        const message = await findOversold(tx, id, brand.time_zone, now);
        const path = ['brands', brandIndex, 'routes', routeIndex, 'extras', index, 'capacity'];
        if (message) faults.push({ path, message });
      }
    }
    await saveListedTranslations(tx, brandId, brand.translations);
  }
  if (faults.length > 0) throw refuseCatalogue(faults);
  report.newBrands = (await tx.$count(brands)) - brandsBefore;
  return report;
}

/** Saves the brands, and gives in words the office's edits that this has undone. */
async function saveOverEdits(tx: Database, listed: CheckedBrand[], now: Date) {
  const edited = await tx.select().from(catalogueEdits);
  const before = new Map<string, CatalogueItem | undefined>();
  for (const abbr of new Set(edited.map((edit) => edit.abbr)))
    before.set(abbr, await findListedBrand(tx, abbr));
  const counts = await saveBrands(tx, listed, now);
  const undoneEdits: string[] = [];
  for (const [abbr, was = {}] of before) {
    const changed = changedPaths(was, (await findListedBrand(tx, abbr)) ?? {});
    const paths = edited
      .map(({ path }) => path)
      .filter((path) => changed.some((other) => overlaps(path, other)));
    for (const { path, actor, at } of await forgetEdits(tx, abbr, paths)) {
      undoneEdits.push(
        `${abbr} / ${path}, by ${actor} on ${formatDate(todayIn('UTC', at), 'short')}`,
      );
    }
  }
  return { ...counts, ...(undoneEdits.length > 0 && { undoneEdits }) };
}

/** Adds or updates the brands and routes that `json` lists, and leaves all others alone. */
export async function importCatalogue(
  { longTransaction, now }: Context,
  json: unknown,
  { actor, dryRun = false }: { actor: string; dryRun?: boolean },
): Promise<CatalogueReport> {
  const listed = readCatalogue(json);
  const routes = listed.flatMap((brand) => brand.routes);
  const report: CatalogueReport = {
    dryRun,
    brands: listed.length,
    routes: routes.length,
    extras: routes.flatMap((route) => route.extras).length,
    bankAccounts: listed.flatMap((brand) => brand.bank_accounts).length,
    newBrands: 0,
    newRoutes: 0,
    newSurveys: 0,
    withdrawnExtras: 0,
  };

  try {
    await longTransaction(async (tx) => {
      await waitForOtherImports(tx);
      Object.assign(report, await saveOverEdits(tx, listed, now()));
      if (dryRun) throw new TransactionRollbackError();
      await scheduleExtras(tx);
      const detail = listed.map(({ abbr }) => abbr).join(', ');
      await recordActivity(tx, { at: now(), actor, action: 'import-catalogue', detail });
    });
  } catch (error) {
    if (!(error instanceof TransactionRollbackError)) throw error;
  }
  return report;
}
