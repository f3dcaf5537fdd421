import {
  defaultBalanceDue,
  defaultDepositDue,
  formatMoney,
  sumOfLines,
  todayIn,
} from '@gangway/shared/domain';
import type { StoredBooking } from '../../records/bookings/tables';
import { isSameSailing, type Sailing, type Timetable } from '../../records/departures/timetable';
import {
  cellsToRemember,
  compensationWith,
  copiedFields,
  FIELD_OF_COLUMN,
  firstNameFields,
  withColumns,
  type ImportedCells,
} from './booking-fields';
import { checkFixedCells, checkMove, type Fail } from './check-update';
import { COMPENSATION_COLUMNS, type Column } from './columns';
import type { Standing } from './load-standings';
import { planPlaces, type Place, type PlacesChange } from './plan-places';
import type { BookingRow } from './read-rows';
import { sailingOf } from './sailing-of';
import { fieldOf, isSame, termsOf } from './terms';

type Renaming = { id: number; firstName?: string; lastName?: string };

type Defaults = Pick<ImportedCells, 'default_due_date' | 'default_deposit_due'>;

/** Only what changes, since a long import holds one for each row. */
export interface Update {
  booking: Partial<StoredBooking> & { id: number };
  /** To be laid over the cells that the booking remembers. */
  cells: Partial<ImportedCells>;
  /** Only if it moves. */
  sailing?: Sailing;
  places?: PlacesChange;
  leadPlace?: Partial<Place> & { id: number };
  leadUser?: Renaming;
  /** The lead's place as it was, if seats may bear the name that it is losing. */
  seatHolder?: Place;
}

/** What a row asks of its booking. */
export interface Request {
  row: BookingRow;
  /** The columns to apply. */
  applied: Column[];
  standing: Standing;
  /** Loaded only for `PLACE_COLUMNS`. */
  places: Place[];
}

export const PLACE_COLUMNS: Column[] = ['passengers', 'reserved', 'first_name', 'last_name'];

/** Route, date, duration and boat are one value: all of them are the file's, or none is. */
function tripAfter(
  { row, applied, standing }: Request,
  cells: ImportedCells,
  timetable: Timetable,
) {
  const { sailing, route, booking } = standing;
  if (!applied.some((column) => fieldOf(column) === 'trip')) return { sailing, route };
  const listed = sailingOf({ ...row, cells });
  const isAsBefore = isSame('trip', booking.importedCells as ImportedCells, cells);
  if (isSameSailing(listed, sailing)) {
    const isRespelt = isAsBefore && applied.includes('boat') && listed.boat !== sailing.boat;
    return { sailing: isRespelt ? timetable.respell(listed) : sailing, route };
  }
  // Another spelling of the trip that the file had is no reason to move the booking back to it.
  if (isAsBefore) return { sailing, route };
  const { abbr: brand, payPeriodWeeks } = row.brand;
  return {
    sailing: timetable.require(timetable.afterMove(listed, sailing)),
    route: { name: cells.route, brand, payPeriodWeeks },
  };
}

/** A due date that the import chose follows the trip, until someone else sets it. */
function dueDates(
  { row, applied, standing }: Request,
  cells: ImportedCells,
  { sailing, route }: Pick<Standing, 'sailing' | 'route'>,
) {
  const { booking } = standing;
  const dates: Partial<StoredBooking> = {};
  const defaults: Defaults = {};
  const hasMoved =
    sailing.startDate !== standing.sailing.startDate || route.brand !== standing.route.brand;
  if (applied.includes('due_date') || (hasMoved && booking.balanceDue === cells.default_due_date)) {
    dates.balanceDue = cells.due_date ?? defaultBalanceDue(sailing.startDate, route.payPeriodWeeks);
    defaults.default_due_date = cells.due_date ? null : dates.balanceDue;
  }
  const { balanceDue = booking.balanceDue } = dates;
  const follows = balanceDue !== booking.balanceDue;
  const isDefault = booking.depositDue === cells.default_deposit_due;
  if (applied.includes('deposit_due') || (follows && isDefault)) {
    const bookedOn = todayIn(row.brand.timeZone, booking.createdAt);
    dates.depositDue = cells.deposit_due ?? defaultDepositDue(bookedOn, balanceDue);
    dates.ownDepositDue = null;
    defaults.default_deposit_due = cells.deposit_due ? null : dates.depositDue;
  } else if (follows && booking.ownDepositDue) {
    const isBack = booking.ownDepositDue <= balanceDue;
    dates.depositDue = isBack ? booking.ownDepositDue : balanceDue;
    if (isBack) dates.ownDepositDue = null;
  }
  return { dates, defaults };
}

/** A corrected name reaches the lead only where they have not typed their own. */
function renaming(
  person: Pick<Place, 'id' | 'firstName' | 'lastName'> | null,
  before: ImportedCells,
  { first_name: firstName, last_name: lastName }: ImportedCells,
): Renaming | undefined {
  if (!person) return undefined;
  const names = {
    ...(person.firstName === before.first_name && person.firstName !== firstName && { firstName }),
    ...(person.lastName === before.last_name && person.lastName !== lastName && { lastName }),
  };
  return Object.keys(names).length > 0 ? { id: person.id, ...names } : undefined;
}

function placeRenaming(
  place: Place | undefined,
  before: ImportedCells,
  cells: ImportedCells,
): Update['leadPlace'] {
  // Middle names are the lead's own word that they have more names than one.
  if (!place || (place.middleNames && !cells.first_name)) return undefined;
  const named = { ...place, firstName: place.singleName ? '' : place.firstName };
  const names = renaming(named, before, cells);
  return names?.firstName === undefined ? names : { ...names, ...firstNameFields(names.firstName) };
}

function changePlaces({ row, applied, standing, places }: Request, fail: Fail) {
  const column = (['passengers', 'reserved'] as const).find((name) => applied.includes(name));
  if (!column) return standing.counts;
  const total = column === 'passengers' ? row.cells.passengers : standing.counts.total;
  const reserved = applied.includes('reserved')
    ? (row.cells.reserved ?? 0)
    : standing.counts.reserved;
  const change = planPlaces(places, { total, reserved });
  if (!('cause' in change)) return { total, reserved, change };
  fail(column, change.cause);
  return standing.counts;
}

/** The writes that a row asks for, and the terms that they lead to. Its faults go to `fail`. */
export function planUpdate(
  request: Request,
  timetable: Timetable,
  fail: Fail,
): { update: Update; after: ImportedCells } {
  const { row, applied, standing, places } = request;
  const before = standing.booking.importedCells as ImportedCells;
  const cells = withColumns(before, row.cells, applied);
  const trip = tripAfter(request, cells, timetable);
  checkFixedCells(row, applied, standing, fail);
  checkMove(row, applied, { standing, to: trip.sailing }, fail);

  const listed = copiedFields(cells);
  const { dates, defaults } = dueDates(request, cells, trip);
  const booking: Update['booking'] = { id: standing.booking.id, ...dates };
  for (const [column, field] of Object.entries(FIELD_OF_COLUMN)) {
    if (applied.includes(column as Column)) Object.assign(booking, { [field]: listed[field] });
  }
  if (booking.total !== undefined) {
    const { priceLines, currency } = standing.booking;
    booking.total += sumOfLines(priceLines);
    if (booking.total < 0) {
      fail(
        'total_cost',
        `With the booking's price lines of ${formatMoney(sumOfLines(priceLines), currency)}, the total would be below zero.`,
      );
    }
  }
  if (applied.some((column) => COMPENSATION_COLUMNS.includes(column))) {
    booking.compensation = compensationWith(standing.booking.compensation, cells, applied);
  }
  const counts: Standing['counts'] & { change?: PlacesChange } = changePlaces(request, fail);
  const lead = places.find(({ isLead }) => isLead);
  const leadPlace = placeRenaming(lead, before, cells);

  return {
    update: {
      booking,
      cells: { ...cellsToRemember(before, row.cells), ...defaults },
      sailing: isSameSailing(trip.sailing, standing.sailing) ? undefined : trip.sailing,
      places: counts.change,
      leadPlace,
      seatHolder: leadPlace && standing.hasSeats ? lead : undefined,
      leadUser: renaming(standing.lead, before, cells),
    },
    after: termsOf({ ...standing, ...trip, counts, booking: { ...standing.booking, ...booking } }),
  };
}
