import { createHash, type Hash } from 'node:crypto';
import { ne } from 'drizzle-orm';
import { inBatches } from '../../foundation/batches';
import { isAnyOf } from '../../foundation/database/bulk-statements';
import type { Database } from '../../foundation/database/database';
import { users } from '../../records/accounts/tables';
import { bookings } from '../../records/bookings/tables';
import { Timetable } from '../../records/departures/timetable';
import { currencyObstacles } from '../../records/releases/currencies';
import { changedColumns, type ImportedCells } from './booking-fields';
import { newTerms } from './create-bookings';
import { Findings, type Found } from './findings';
import { planChanges, type Change, type Planner } from './plan-changes';
import type { BookingRow } from './read-rows';
import type { RowErrors } from './refusals';
import { sailingOf } from './sailing-of';

export interface Plan {
  creations: BookingRow[];
  /** Each has its `update`. */
  changes: Change[];
  planner: Planner;
  found: Found;
  /** Two plans with one id make the same bookings, and the same changes from the same values. */
  id: string;
}

interface Draft extends Omit<Plan, 'found' | 'id'> {
  findings: Findings;
  digest: Hash;
}

async function refuseStaffAsLeads(db: Database, rows: BookingRow[], errors: RowErrors) {
  const staff = await db.select({ email: users.email }).from(users).where(ne(users.role, 'guest'));
  const addresses = new Set(staff.map(({ email }) => email));
  for (const { number, cells } of rows.filter((row) => addresses.has(row.cells.email))) {
    errors.add(number, 'email', `${cells.email} belongs to a staff account, not to a guest.`);
  }
}

async function refuseNewCurrencies(db: Database, rows: BookingRow[], errors: RowErrors) {
  for (const column of ['currency', 'compensation_conv_currency'] as const) {
    const obstacle = await currencyObstacles(
      db,
      new Set(rows.flatMap(({ cells }) => cells[column] ?? [])),
    );
    for (const { number, cells } of rows) {
      const cause = cells[column] && obstacle(cells[column]);
      if (cause) errors.add(number, column, cause);
    }
  }
}

async function planBatch(db: Database, rows: BookingRow[], draft: Draft) {
  const { planner, findings, digest } = draft;
  const references = rows.map(({ cells }) => cells.reference);
  const known = await db
    .select({ id: bookings.id, reference: bookings.reference, cells: bookings.importedCells })
    .from(bookings)
    .where(isAnyOf(bookings.reference, references));
  const byReference = new Map(known.map((booking) => [booking.reference, booking]));

  const differing = rows.flatMap((row) => {
    const { id: bookingId, cells } = byReference.get(row.cells.reference) ?? {};
    const differs = cells && changedColumns(cells as ImportedCells, row.cells).length > 0;
    return bookingId && differs ? { row, bookingId } : [];
  });
  const planned = await planChanges(db, differing, planner);
  const byRow = new Map(planned.map((explained) => [explained.change.row, explained]));

  for (const row of rows) {
    const [booking, explained] = [byReference.get(row.cells.reference), byRow.get(row)];
    if (!booking) {
      draft.creations.push(row);
      findings.noteNew(row, planner.timetable.require(sailingOf(row)));
      digest.update(JSON.stringify(newTerms(row)));
    } else if (!booking.cells) {
      planner.errors.add(row.number, 'reference', 'It belongs to a booking that was not imported.');
    } else if (explained) {
      if (explained.change.update) draft.changes.push(explained.change);
      findings.noteChange(explained);
      digest.update(`${booking.reference} ${explained.change.digest}`);
    } else findings.noteUnchanged(row, booking.id);
  }
}

/** Compares the rows with the database. It locks nothing and writes nothing, and refuses a fault. */
export async function planImport(
  db: Database,
  rows: BookingRow[],
  { choices, errors }: Omit<Planner, 'timetable'>,
  onRows: (count: number) => void,
): Promise<Plan> {
  const planner = { choices, errors, timetable: await Timetable.load(db) };
  const [findings, digest] = [new Findings(planner.timetable), createHash('sha256')];
  const draft: Draft = { creations: [], changes: [], planner, findings, digest };
  for await (const batch of inBatches(rows, onRows)) await planBatch(db, batch, draft);
  const { creations, changes } = draft;
  await refuseStaffAsLeads(db, creations, errors);
  await refuseNewCurrencies(db, rows, errors);
  errors.refuseIfAny();
  return {
    creations,
    changes,
    planner,
    found: await findings.finish(db),
    id: digest.digest('base64url'),
  };
}
