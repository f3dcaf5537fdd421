import {
  defaultBalanceDue,
  defaultDepositDue,
  formatMoney,
  todayIn,
  type PlainDate,
} from '@gangway/shared/domain';
import type { User } from '../auth/tables';
import {
  FIELD_OF_COLUMN,
  compensationWith,
  copiedFields,
  firstNameFields,
  type ImportedCells,
  type StoredBooking,
} from './booking-fields';
import { VOUCHER_COLUMNS, type Column } from './columns';
import { planPlaces, type Place, type PlacesChange } from './plan-places';
import type { BookingRow } from './read-rows';
import type { RowErrors } from './refusals';
import { isSameSailing, sailingOf, type Sailing } from './timetable';

/** A booking as it stands, with whatever guests and the office have done to it. */
export interface Standing {
  booking: StoredBooking;
  sailing: Sailing;
  places: Place[];
  lead: User | null;
  /** Whether it has bought or is holding seats on an extra. */
  hasSeats: boolean;
}

type Renaming = { id: number; firstName?: string; lastName?: string };

export interface Update {
  booking: Partial<StoredBooking> & { id: number };
  sailing: Sailing;
  places: PlacesChange;
  leadPlace: (Partial<Place> & { id: number })[];
  leadUser: Renaming[];
}

const NO_PLACES_CHANGE: PlacesChange = { add: [], drop: [], mark: [] };

const SAILING_COLUMNS: Column[] = ['start_date', 'route', 'brand', 'trip_duration', 'boat'];

function movedSailing(row: BookingRow, changed: Column[], current: Sailing): Sailing {
  const listed = sailingOf(row);
  const from = (...columns: Column[]) =>
    columns.some((column) => changed.includes(column)) ? listed : current;
  return {
    routeId: from('brand', 'route').routeId,
    startDate: from('start_date').startDate,
    durationDays: from('trip_duration').durationDays,
    boat: from('boat').boat,
  };
}

/** A due date that the import chose follows the trip, until someone else sets it. */
function dueDates(
  { brand }: BookingRow,
  changed: Column[],
  booking: StoredBooking,
  cells: ImportedCells,
  startDate: PlainDate,
) {
  let { balanceDue, depositDue } = booking;
  const defaults: Pick<ImportedCells, 'default_due_date' | 'default_deposit_due'> = {};
  const hasMoved = changed.includes('start_date') || changed.includes('brand');
  if (changed.includes('due_date') || (hasMoved && balanceDue === cells.default_due_date)) {
    balanceDue = cells.due_date ?? defaultBalanceDue(startDate, brand.payPeriodWeeks);
    defaults.default_due_date = cells.due_date ? null : balanceDue;
  }
  const follows = balanceDue !== booking.balanceDue && depositDue === cells.default_deposit_due;
  if (changed.includes('deposit_due') || follows) {
    const bookedOn = todayIn(brand.timeZone, booking.createdAt);
    depositDue = cells.deposit_due ?? defaultDepositDue(bookedOn, balanceDue);
    defaults.default_deposit_due = cells.deposit_due ? null : depositDue;
  }
  return { balanceDue, depositDue, importedCells: { ...cells, ...defaults } };
}

/** A corrected name reaches the lead only where they have not typed their own. */
function renaming(
  person: Pick<Place, 'id' | 'firstName' | 'lastName'> | null | undefined,
  before: ImportedCells,
  { first_name: firstName, last_name: lastName }: ImportedCells,
): Renaming[] {
  if (!person) return [];
  const names = {
    ...(person.firstName === before.first_name && person.firstName !== firstName && { firstName }),
    ...(person.lastName === before.last_name && person.lastName !== lastName && { lastName }),
  };
  return Object.keys(names).length > 0 ? [{ id: person.id, ...names }] : [];
}

function placeRenaming(
  place: Place | undefined,
  before: ImportedCells,
  cells: ImportedCells,
): Update['leadPlace'] {
  // Middle names are the lead's own word that they have more names than one.
  if (!place || (place.middleNames && !cells.first_name)) return [];
  const named = { ...place, firstName: place.singleName ? '' : place.firstName };
  return renaming(named, before, cells).map(({ firstName, ...rest }) =>
    firstName === undefined ? rest : { ...rest, ...firstNameFields(firstName) },
  );
}

function checkFixedCells(row: BookingRow, changed: Column[], now: Standing, errors: RowErrors) {
  const before = now.booking.importedCells as ImportedCells;
  if (changed.includes('currency')) {
    errors.add(
      row.number,
      'currency',
      `The booking is in ${before.currency}, which cannot change.`,
    );
  } else if (changed.includes('paid')) {
    const opening = formatMoney(before.paid ?? 0, before.currency);
    const cause = `The opening balance of ${opening} cannot change. Record later money as a payment.`;
    errors.add(row.number, 'paid', cause);
  }
  // The file may catch up by clearing it. Another amount would be credit that nobody could spend.
  if (changed.includes('total_voucher') && row.cells.total_voucher && now.booking.voucherLineId) {
    const cause =
      'The voucher has been applied, so it cannot change. Reverse it in the ledger first.';
    errors.add(row.number, 'total_voucher', cause);
  }
  // The file may catch up with an address that the lead or the office has changed.
  if (changed.includes('email') && row.cells.email !== now.lead?.email) {
    errors.add(
      row.number,
      'email',
      `The lead is ${now.lead?.email ?? before.email}, and an import cannot change that.`,
    );
  }
}

function changePlaces(row: BookingRow, changed: Column[], places: Place[], errors: RowErrors) {
  const column = (['passengers', 'reserved'] as const).find((name) => changed.includes(name));
  if (!column) return NO_PLACES_CHANGE;
  const total = column === 'passengers' ? row.cells.passengers : places.length;
  const reserved = changed.includes('reserved')
    ? (row.cells.reserved ?? 0)
    : places.filter(({ isReserved }) => isReserved).length;
  const change = planPlaces(places, { total, reserved });
  if (!('cause' in change)) return change;
  errors.add(row.number, column, change.cause);
  return NO_PLACES_CHANGE;
}

/** What the `changed` cells of a row do to its booking. What they may not do goes to `errors`. */
export function planUpdate(
  row: BookingRow,
  changed: Column[],
  standing: Standing,
  errors: RowErrors,
): Update {
  checkFixedCells(row, changed, standing, errors);
  const { booking, places, lead } = standing;
  const before = booking.importedCells as ImportedCells;
  const cells = { ...before, ...row.cells, made_in_office: false };
  const sailing = movedSailing(row, changed, standing.sailing);
  if (standing.hasSeats && !isSameSailing(sailing, standing.sailing)) {
    const column = SAILING_COLUMNS.find((name) => changed.includes(name)) ?? 'start_date';
    const cause =
      'The booking has bought or is holding seats on an extra, which cannot move to another departure. Refund them first.';
    errors.add(row.number, column, cause);
  }
  const listed = copiedFields(cells);
  // A spent voucher keeps its terms when the file clears them, since a reversal brings it back.
  const kept = booking.voucherLineId ? VOUCHER_COLUMNS.filter((column) => !cells[column]) : [];
  const fields = Object.entries(FIELD_OF_COLUMN)
    .filter(([column]) => changed.includes(column as Column) && !kept.includes(column as Column))
    .map(([, field]) => [field, listed[field]] as const);

  return {
    booking: {
      id: booking.id,
      ...Object.fromEntries(fields),
      ...dueDates(row, changed, booking, cells, sailing.startDate),
      compensation: compensationWith(booking.compensation, cells, changed),
    },
    sailing,
    places: changePlaces(row, changed, places, errors),
    leadPlace: placeRenaming(
      places.find(({ isLead }) => isLead),
      before,
      cells,
    ),
    leadUser: renaming(lead, before, cells),
  };
}
