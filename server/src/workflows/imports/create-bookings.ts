import {
  defaultBalanceDue,
  defaultDepositDue,
  planFromRule,
  phrase,
  type PlainDate,
} from '@gangway/shared/domain';
import type { KeyedId } from '../../foundation/database/bulk-statements';
import type { Database } from '../../foundation/database/database';
import { findOrAddUsers } from '../../records/accounts/users';
import { addBookings } from '../../records/bookings/save-booking';
import type { Timetable } from '../../records/departures/timetable';
import { addLines } from '../../records/ledger/add-lines';
import { addLeadPlaces, addPlaces } from '../../records/passengers/save-place';
import {
  compensationWith,
  copiedFields,
  firstNameFields,
  type ImportedCells,
} from './booking-fields';
import { COMPENSATION_COLUMNS, type BookingCells } from './columns';
import type { BookingRow } from './read-rows';
import { sailingOf } from './sailing-of';

interface Circumstances {
  timetable: Timetable;
  createdAt: Date;
  getsScheduledMail: boolean;
}

/** The ids that a statement has returned, by the key that it returned with each. */
function idsBy<Key>(rows: KeyedId<Key>[]): (key: Key) => number {
  const ids = new Map(rows.map(({ id, key }) => [key, id]));
  return (key) => {
    const id = ids.get(key);
    if (id === undefined) throw new Error(`No row was written for ${String(key)}.`);
    return id;
  };
}

/** Someone who has an account already keeps it as it is. */
async function findOrCreateLeads(tx: Database, rows: BookingRow[]) {
  const leads = rows.map(({ cells }) => ({
    email: cells.email,
    firstName: cells.first_name,
    lastName: cells.last_name,
  }));
  return idsBy(await findOrAddUsers(tx, leads));
}

/** The terms that a new booking starts with: its cells, and the usual dates where it has none. */
export function newTerms({
  cells,
  brand,
}: BookingRow): BookingCells & Record<'due_date' | 'deposit_due', PlainDate> {
  const balanceDue = cells.due_date ?? defaultBalanceDue(cells.start_date, brand.payPeriodWeeks);
  const depositDue = cells.deposit_due ?? defaultDepositDue(brand.today, balanceDue);
  const amounts = { deposit_min: cells.deposit_min ?? 0, paid: cells.paid ?? 0 };
  return { ...cells, ...amounts, due_date: balanceDue, deposit_due: depositDue };
}

function toBooking(row: BookingRow, { timetable, createdAt, getsScheduledMail }: Circumstances) {
  const { cells } = row;
  const { due_date: balanceDue, deposit_due: depositDue } = newTerms(row);
  const importedCells: ImportedCells = {
    default_due_date: cells.due_date ? null : balanceDue,
    default_deposit_due: cells.deposit_due ? null : depositDue,
    ...cells,
  };
  return {
    reference: cells.reference,
    departureId: timetable.idOf(sailingOf(row)),
    currency: cells.currency,
    ...copiedFields(cells),
    balanceDue,
    depositDue,
    instalmentPlan: planFromRule(
      row.brand.instalmentRule,
      { depositDue, balanceDue },
      row.brand.today,
    ),
    compensation: compensationWith(null, cells, COMPENSATION_COLUMNS),
    importedCells,
    getsScheduledMail,
    createdAt,
  };
}

/** Writes new bookings with their leads, places and opening balances. */
export async function createBookings(
  tx: Database,
  rows: BookingRow[],
  circumstances: Circumstances,
): Promise<{ userId: number; bookingId: number }[]> {
  const userIdOf = await findOrCreateLeads(tx, rows);
  const newBookings = rows.map((row) => toBooking(row, circumstances));
  const bookingIdOf = idsBy(await addBookings(tx, newBookings));
  const created = rows.map((row) => ({
    cells: row.cells,
    brand: row.brand,
    userId: userIdOf(row.cells.email),
    bookingId: bookingIdOf(row.cells.reference),
  }));

  const leadPlaces = created.map(({ bookingId, userId, cells }) => ({
    bookingId,
    userId,
    isLead: true,
    ...firstNameFields(cells.first_name),
    lastName: cells.last_name,
    email: cells.email,
  }));
  const leadPlaceIdOf = idsBy(await addLeadPlaces(tx, leadPlaces));
  const otherPlaces = created.flatMap(({ bookingId, cells: { passengers: total, reserved } }) =>
    Array.from({ length: total - 1 }, (_, index) => ({
      bookingId,
      isReserved: index >= total - 1 - (reserved ?? 0),
    })),
  );
  await addPlaces(tx, otherPlaces);

  const openings = created.map(({ bookingId, cells, brand }) => ({
    bookingId,
    kind: 'opening' as const,
    amount: cells.paid ?? 0,
    currency: cells.currency,
    payerId: leadPlaceIdOf(bookingId),
    method: phrase('Opening balance'),
    description: phrase('Paid before the booking was imported'),
    paidOn: brand.today,
    createdAt: circumstances.createdAt,
  }));
  await addLines(
    tx,
    openings.filter(({ amount }) => amount > 0),
  );
  return created.map(({ userId, bookingId }) => ({ userId, bookingId }));
}
