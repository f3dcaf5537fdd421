import type { PreviewRow } from '@gangway/shared/contract';
import { toMajorUnits } from '@gangway/shared/domain';
import { ne } from 'drizzle-orm';
import { users } from '../auth/tables';
import { bookings } from '../bookings/tables';
import type { Database } from '../db/database';
import { inBatches } from './batches';
import { changedColumns, type ImportedCells } from './booking-fields';
import { isAnyOf } from './bulk-statements';
import { cancelledChanges } from './cancelled-changes';
import { COLUMNS, COLUMN_KINDS, currencyOf, type Column } from './columns';
import { describeUpdate } from './describe-update';
import { loadStandings } from './load-standings';
import { planUpdate, type Standing, type Update } from './plan-update';
import type { BookingRow } from './read-rows';
import type { RowErrors } from './refusals';
import { Timetable, sailingOf } from './timetable';

const PREVIEW_ROWS = 100;

export interface Plan {
  creations: BookingRow[];
  updates: (Update & { detail: string })[];
  /** The references of cancelled bookings whose rows hold changes that are left out. */
  ignoredCancelled: string[];
  timetable: Timetable;
  preview: PreviewRow[];
}

/** `changed` is null for a new booking. */
function toPreview({ number, cells }: BookingRow, changed: Column[] | null): PreviewRow {
  const values: PreviewRow['values'] = { ...cells };
  for (const column of COLUMNS.filter((name) => COLUMN_KINDS[name] === 'amount')) {
    const [amount, currency = cells.currency] = [cells[column], currencyOf(column, cells)];
    if (typeof amount === 'number') values[column] = toMajorUnits(amount, currency);
  }
  const action = !changed ? 'create' : changed.length > 0 ? 'update' : 'unchanged';
  return { row: number, action, changed: changed ?? [], values };
}

/** The few rows that a second import changes may lie anywhere in a long file. */
function addToPreview({ preview }: Plan, row: BookingRow, changed: Column[] | null) {
  if (preview.length === PREVIEW_ROWS) {
    if (changed?.length === 0) return;
    const spare = preview.findLastIndex(({ action }) => action === 'unchanged');
    if (spare < 0) return;
    preview.splice(spare, 1);
  }
  preview.push(toPreview(row, changed));
}

async function refuseStaffAsLeads(tx: Database, rows: BookingRow[], errors: RowErrors) {
  const staff = await tx.select({ email: users.email }).from(users).where(ne(users.role, 'guest'));
  const addresses = new Set(staff.map(({ email }) => email));
  for (const { number, cells } of rows.filter((row) => addresses.has(row.cells.email))) {
    errors.add(number, 'email', `${cells.email} belongs to a staff account, not to a guest.`);
  }
}

/** Gives the columns that will be applied. */
function planChange(
  listed: { row: BookingRow; changed: Column[] },
  standing: Standing,
  plan: Plan,
  errors: RowErrors,
): Column[] {
  const { booking } = standing;
  const { row, changed } = booking.cancelledAt
    ? cancelledChanges(listed.row, listed.changed, booking)
    : listed;
  if (changed.length < listed.changed.length) plan.ignoredCancelled.push(booking.reference);
  if (changed.length > 0) {
    const update = planUpdate(row, changed, standing, errors);
    plan.updates.push({ ...update, detail: describeUpdate(changed, standing, update) });
    plan.timetable.require(update.sailing);
  }
  return changed;
}

async function planBatch(tx: Database, rows: BookingRow[], plan: Plan, errors: RowErrors) {
  const references = rows.map(({ cells }) => cells.reference);
  const known = await tx
    .select({ id: bookings.id, reference: bookings.reference, cells: bookings.importedCells })
    .from(bookings)
    .where(isAnyOf(bookings.reference, references));
  const byReference = new Map(known.map((booking) => [booking.reference, booking]));

  const compared = rows.map((row) => {
    const booking = byReference.get(row.cells.reference);
    const before = booking?.cells as ImportedCells | null | undefined;
    return { row, id: booking?.id, changed: before ? changedColumns(before, row.cells) : null };
  });
  const standings = await loadStandings(
    tx,
    compared.flatMap(({ id, changed }) => (id && changed?.length ? id : [])),
  );

  for (const { row, id, changed } of compared) {
    let applied = changed;
    if (!id) {
      plan.creations.push(row);
      plan.timetable.require(sailingOf(row));
    } else if (!changed) {
      errors.add(row.number, 'reference', 'It belongs to a booking that was not imported.');
    } else if (changed.length > 0) {
      const standing = standings.get(id);
      if (!standing) throw new Error(`Booking ${id} went missing during the import.`);
      applied = planChange({ row, changed }, standing, plan, errors);
    }
    addToPreview(plan, row, applied);
  }
}

/** Compares the rows with the database and writes nothing. Conflicts are added to `errors`. */
export async function planImport(
  tx: Database,
  rows: BookingRow[],
  errors: RowErrors,
  onRows: (count: number) => void,
): Promise<Plan> {
  const plan: Plan = {
    creations: [],
    updates: [],
    ignoredCancelled: [],
    timetable: await Timetable.load(tx),
    preview: [],
  };
  for await (const batch of inBatches(rows, onRows)) await planBatch(tx, batch, plan, errors);
  await refuseStaffAsLeads(tx, plan.creations, errors);
  return plan;
}
