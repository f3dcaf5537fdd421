import { CONFLICT_ADVICE } from '@gangway/shared/contract';
import { hash } from 'node:crypto';
import type { Database } from '../../foundation/database/database';
import { changedColumns, withColumns, type ImportedCells } from './booking-fields';
import { cancelledChanges } from './cancelled-changes';
import type { BookingCells, Column } from './columns';
import { findConflicts, type Choices, type Conflict } from './conflicts';
import { describeUpdate } from './describe-update';
import { loadPlaces } from './load-places';
import { loadStandings } from './load-standings';
import { PLACE_COLUMNS, planUpdate, type Request, type Update } from './plan-update';
import type { BookingRow } from './read-rows';
import type { RowErrors } from './refusals';
import { TRIP_COLUMNS, differingFields, fieldOf, termsOf } from './terms';
import type { Timetable } from '../../records/departures/timetable';

export interface Planner {
  timetable: Timetable;
  choices: Choices;
  errors: RowErrors;
}

/** A row of a known booking that differs from the last import's. */
export interface Change {
  row: BookingRow;
  bookingId: number;
  /** Of the booking that this was planned against. */
  version: string;
  /** Null when a cancelled booking takes none of the row. */
  update: Update | null;
  /** For the activity log. */
  detail: string;
  /** Of all that a preview says about it. */
  digest: string;
}

/** A change with what the report needs, which is too much to keep for every row. */
export interface Explained {
  change: Change;
  applied: Column[];
  /** Whether the booking is cancelled, and some of the row is left out. */
  isCutShort: boolean;
  conflicts: Conflict[];
  before: BookingCells;
  after: BookingCells;
}

function planChange({ standing, places, ...listed }: Request, planner: Planner): Explained {
  const { booking, version } = standing;
  const last = booking.importedCells as ImportedCells;
  const { row, changed } = booking.cancelledAt
    ? cancelledChanges(listed.row, listed.applied, booking)
    : { row: listed.row, changed: listed.applied };
  const before = termsOf(standing);
  const file = withColumns(last, row.cells, changed);
  const conflicts = findConflicts(row.number, { last, office: before, file }, planner.choices);
  const applied = changed.filter(
    (column) =>
      !conflicts.some(({ field, winner }) => field === fieldOf(column) && winner === 'office'),
  );
  const fail = (column: Column, cause: string) => {
    const isAvoidable = conflicts.some(({ field }) => field === fieldOf(column));
    planner.errors.add(row.number, column, isAvoidable ? cause + CONFLICT_ADVICE : cause);
  };
  const { update, after } =
    changed.length > 0
      ? planUpdate({ row, applied, standing, places }, planner.timetable, fail)
      : { update: null, after: before };

  const differences = differingFields(before, after).map((field) =>
    field === 'trip' ? [before, after].map(tripOf) : [field, before[field], after[field]],
  );
  const digest = hash('sha1', JSON.stringify([changed, differences, conflicts]), 'base64');
  const detail = describeUpdate(applied, conflicts, before, after);
  return {
    change: { row: listed.row, bookingId: booking.id, version, update, detail, digest },
    applied,
    isCutShort: changed.length < listed.applied.length,
    conflicts,
    before,
    after,
  };
}

const tripOf = (terms: BookingCells) => TRIP_COLUMNS.map((column) => terms[column]);

/** What the rows do to their bookings as those stand now. It locks nothing and writes nothing. */
export async function planChanges(
  db: Database,
  rows: Pick<Change, 'row' | 'bookingId'>[],
  planner: Planner,
): Promise<Explained[]> {
  // Before the places, so that a version is never newer than what it vouches for.
  const standings = await loadStandings(
    db,
    rows.map(({ bookingId }) => bookingId),
  );
  const requests = rows.map(({ row, bookingId }) => {
    const standing = standings.get(bookingId);
    if (!standing) throw new Error(`Booking ${bookingId} went missing during the import.`);
    const applied = changedColumns(standing.booking.importedCells as ImportedCells, row.cells);
    return { row, applied, standing };
  });
  const places = await loadPlaces(
    db,
    requests
      .filter(({ applied }) => applied.some((column) => PLACE_COLUMNS.includes(column)))
      .map(({ standing }) => standing.booking.id),
  );
  return requests.map((request) =>
    planChange({ ...request, places: places.get(request.standing.booking.id) ?? [] }, planner),
  );
}
