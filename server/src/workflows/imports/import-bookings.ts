import type { BookingImportReport, DateOrder, Side } from '@gangway/shared/contract';
import type { Database } from '../../foundation/database/database';
import { waitForOtherImports } from '../../records/bookings/import-lock';
import { loadBrands } from '../../records/catalogue/known-brands';
import { catchUpAfterImport } from '../../records/search/catch-up';
import type { Context } from '../context';
import { planImport, type Plan } from './plan-import';
import { readRows, type BookingRow } from './read-rows';
import { readTable } from './read-table';
import { PlanOutdated, RowErrors } from './refusals';
import { savePlan, type SaveOptions } from './save-plan';

/** How often an import plans anew when a booking changes under it. */
const ATTEMPTS = 3;

export interface BookingImportOptions extends SaveOptions {
  dryRun?: boolean;
  dateOrder?: DateOrder;
  encoding?: string;
  onConflict?: Side;
  except?: string;
  plan?: string;
}

interface Read {
  rows: BookingRow[];
  errors: RowErrors;
}

/** A function of its own, so that the raw cells can be freed before the writing starts. */
async function readFile(context: Context, file: Uint8Array, options: BookingImportOptions) {
  const { dateOrder, onProgress } = options;
  const table = await readTable(file, options.encoding, (rows) =>
    onProgress?.({ phase: 'reading', rows, total: null }),
  );
  const [now, errors] = [context.now(), new RowErrors(table.encoding)];
  const brands = await loadBrands(context.db, now);
  const rows = await readRows(table, { brands, dateOrder, now, errors });
  const { ignoredColumns, ignoredSheets, encoding } = table;
  return { rows, errors, ignoredColumns, ignoredSheets, encoding };
}

function planWith(db: Database, { rows, errors }: Read, options: BookingImportOptions) {
  const { onConflict = 'file', except, onProgress } = options;
  const choices = { onConflict, except: new Set(except?.split(',')) };
  return planImport(db, rows, { choices, errors }, (count) =>
    onProgress?.({ phase: 'checking', rows: count, total: rows.length }),
  );
}

async function planAndSave(
  context: Context,
  read: Read,
  options: BookingImportOptions,
  attempt = 1,
): Promise<Plan> {
  try {
    return await context.longTransaction(async (tx) => {
      await waitForOtherImports(tx);
      const plan = await planWith(tx, read, options);
      // A confirmation that is sent again, because its answer was lost, finds nothing left to do.
      const hasWork = plan.creations.length + plan.changes.length > 0;
      if (options.plan && options.plan !== plan.id && hasWork) throw new PlanOutdated();
      await savePlan(context, tx, plan, options);
      return plan;
    });
  } catch (error) {
    if (!(error instanceof PlanOutdated) || options.plan || attempt === ATTEMPTS) throw error;
    return planAndSave(context, read, options, attempt + 1);
  }
}

/** Imports every row of a CSV or XLSX file, or refuses it and writes nothing. */
export async function importBookings(
  context: Context,
  file: Uint8Array,
  options: BookingImportOptions,
): Promise<BookingImportReport> {
  const { dryRun = false, noMail } = options;
  const { rows, errors, ...ignored } = await readFile(context, file, options);

  const plan = dryRun
    ? await planWith(context.db, { rows, errors }, options)
    : await planAndSave(context, { rows, errors }, options);
  if (!dryRun) await catchUpAfterImport(context);

  const { creations, changes, planner } = plan;
  return {
    dryRun,
    rows: rows.length,
    created: creations.length,
    updated: changes.length,
    unchanged: rows.length - creations.length - changes.length,
    newDepartures: planner.timetable.missingCount,
    mails: noMail ? 0 : new Set(creations.map(({ cells }) => cells.email)).size,
    singleNames: rows.filter(({ cells }) => !cells.first_name).length,
    ...ignored,
    ...plan.found,
    plan: plan.id,
  };
}
