import type { BookingImportReport, DateOrder, ImportProgress } from '@gangway/shared/contract';
import { sql } from 'drizzle-orm';
import { scheduleExtras } from '../bookings/offered-extras';
import type { Database } from '../db/database';
import type { Letter } from '../mail/queue';
import { recordActivity } from '../office/record-activity';
import { activity } from '../office/tables';
import type { Portal } from '../portal';
import { catchUpSearch } from '../search/catch-up';
import { inBatches } from './batches';
import { insertAll } from './bulk-statements';
import { createBookings } from './create-bookings';
import { waitForOtherImports } from './import-lock';
import { loadBrands } from './known-brands';
import { planImport, type Plan } from './plan-import';
import { readRows } from './read-rows';
import { readTable } from './read-table';
import { RowErrors } from './refusals';
import { updateBookings } from './update-bookings';

const MANY_BOOKINGS = 1000;

const GROWING_TABLES = sql`
  departures, extra_dates, users, bookings, passengers, ledger_entries, booking_search`;

export interface BookingImportOptions {
  actor: string;
  dryRun?: boolean;
  /** Also keeps the new bookings out of scheduled mail. */
  noMail?: boolean;
  dateOrder?: DateOrder;
  encoding?: string;
  onProgress?: (progress: ImportProgress) => void;
}

/** A function of its own, so that the raw cells can be freed before the writing starts. */
async function readFile(portal: Portal, file: Uint8Array, options: BookingImportOptions) {
  const { dateOrder, onProgress } = options;
  const table = await readTable(file, options.encoding, (rows) =>
    onProgress?.({ phase: 'reading', rows, total: null }),
  );
  const [now, errors] = [portal.now(), new RowErrors(table.encoding)];
  const brands = await loadBrands(portal.db, now);
  const rows = await readRows(table, { brands, dateOrder, now, errors });
  const { ignoredColumns, ignoredSheets, encoding } = table;
  return { rows, errors, ignoredColumns, ignoredSheets, encoding };
}

async function write(portal: Portal, tx: Database, plan: Plan, options: BookingImportOptions) {
  const { creations, updates, timetable } = plan;
  const { actor, noMail, onProgress } = options;
  const total = creations.length + updates.length;
  const progress = (rows: number) => onProgress?.({ phase: 'writing', rows, total });
  const circumstances = { timetable, createdAt: portal.now(), getsScheduledMail: !noMail };

  // Foreign key checks that were planned while a table was small would scan it for every row.
  await tx.execute(sql`discard plans`);
  await timetable.createMissing(tx);
  for await (const rows of inBatches(creations, progress)) {
    const leads = await createBookings(tx, rows, circumstances);
    const letters = leads.map((lead): Letter => ({ kind: 'booking-confirmation', ...lead }));
    if (!noMail) await portal.mail.add(tx, letters);
    await catchUpSearch(tx);
  }
  for await (const batch of inBatches(updates, (rows) => progress(creations.length + rows))) {
    await updateBookings(tx, batch, timetable);
    const entry = { at: portal.now(), actor, action: 'import-change' } as const;
    const entries = batch.map(({ booking, detail }) => ({
      ...entry,
      bookingId: booking.id,
      detail,
    }));
    await insertAll(tx, activity, entries);
  }
  await scheduleExtras(tx);
  // Plans that are kept for small tables would scan large ones, and PGlite never analyses by itself.
  if (creations.length >= MANY_BOOKINGS) await tx.execute(sql`analyze ${GROWING_TABLES}`);
  const detail = `${creations.length} created, ${updates.length} updated`;
  await recordActivity(tx, { at: portal.now(), actor, action: 'import-bookings', detail });
}

/** Imports every row of a CSV or XLSX file, or refuses it and writes nothing. */
export async function importBookings(
  portal: Portal,
  file: Uint8Array,
  options: BookingImportOptions,
): Promise<BookingImportReport> {
  const { dryRun = false, noMail, onProgress } = options;
  const { rows, errors, ...ignored } = await readFile(portal, file, options);

  const planned = await portal.longTransaction(async (tx) => {
    await waitForOtherImports(tx);
    const plan = await planImport(tx, rows, errors, (count) =>
      onProgress?.({ phase: 'checking', rows: count, total: rows.length }),
    );
    errors.refuseIfAny();
    if (!dryRun) await write(portal, tx, plan, options);
    return plan;
  });

  const { creations, updates, timetable, ignoredCancelled, preview } = planned;
  return {
    dryRun,
    rows: rows.length,
    created: creations.length,
    updated: updates.length,
    unchanged: rows.length - creations.length - updates.length,
    newDepartures: timetable.missingCount,
    mails: noMail ? 0 : new Set(creations.map(({ cells }) => cells.email)).size,
    singleNames: rows.filter(({ cells }) => !cells.first_name).length,
    ...ignored,
    ignoredCancelled,
    preview,
  };
}
