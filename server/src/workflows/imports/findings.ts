import {
  LISTED_IN_REPORT as LISTED,
  type BookingImportReport,
  type PreviewRow,
} from '@gangway/shared/contract';
import { formatDate, toMajorUnits } from '@gangway/shared/domain';
import type { Database } from '../../foundation/database/database';
import type { Sailing, Timetable } from '../../records/departures/timetable';
import { COLUMN_KINDS, COLUMNS, currencyOf, type BookingCells, type Column } from './columns';
import { toReported } from './conflicts';
import { newTerms } from './create-bookings';
import { loadStandings } from './load-standings';
import type { Explained } from './plan-changes';
import type { BookingRow } from './read-rows';
import { differingFields, FIELD_LABELS, inWords, termsOf } from './terms';
import { warningsOf, type Warning } from './warnings';

export type Found = Required<
  Pick<
    BookingImportReport,
    'preview' | 'ignoredCancelled' | 'conflicts' | 'moreConflicts' | 'warnings' | 'moreWarnings'
  >
>;

function onWire(cells: BookingCells): PreviewRow['values'] {
  const values: PreviewRow['values'] = { ...cells };
  for (const column of COLUMNS.filter((name) => COLUMN_KINDS[name] === 'amount')) {
    const [amount, currency = cells.currency] = [cells[column], currencyOf(column, cells)];
    if (typeof amount === 'number') values[column] = toMajorUnits(amount, currency);
  }
  return values;
}

function toPreview(
  { number, cells }: BookingRow,
  action: PreviewRow['action'],
  {
    before,
    after,
    applied = [],
  }: { before?: BookingCells; after: BookingCells; applied?: Column[] },
): PreviewRow {
  const changes = (before ? differingFields(before, after) : []).map((field) => ({
    field,
    label: FIELD_LABELS[field],
    before: inWords(field, before ?? after),
    after: inWords(field, after),
  }));
  return {
    row: number,
    action,
    changed: applied,
    values: onWire(cells),
    before: before && onWire(before),
    after: onWire(after),
    changes,
  };
}

/** What the report says about a plan, gathered row by row as the plan is made. */
export class Findings {
  private readonly found: Found = {
    preview: [],
    ignoredCancelled: [],
    conflicts: [],
    moreConflicts: 0,
    warnings: [],
    moreWarnings: 0,
  };
  private readonly unchanged: { row: BookingRow; bookingId: number }[] = [];

  constructor(private readonly timetable: Timetable) {}

  noteNew(row: BookingRow, { boat, startDate }: Sailing): void {
    const after = { ...newTerms(row), start_date: startDate };
    this.warn(row, null, after);
    if (this.found.preview.length === LISTED) return;
    this.found.preview.push(toPreview(row, 'create', { after: { ...after, boat: boat || null } }));
  }

  noteChange(explained: Explained): void {
    const { change, conflicts, before, after } = explained;
    const { found } = this;
    if (explained.isCutShort) found.ignoredCancelled.push(before.reference);
    if (!change.update) return this.noteUnchanged(change.row, change.bookingId);
    for (const conflict of conflicts) {
      if (found.conflicts.length < LISTED) found.conflicts.push(toReported(change.row, conflict));
      else found.moreConflicts += 1;
    }
    this.warn(change.row, before, after);
    if (found.preview.length < LISTED)
      found.preview.push(toPreview(change.row, 'update', explained));
  }

  noteUnchanged(row: BookingRow, bookingId: number): void {
    if (this.unchanged.length < LISTED) this.unchanged.push({ row, bookingId });
  }

  /** Rows that change nothing fill the room that the others have left in the preview. */
  async finish(db: Database): Promise<Found> {
    const { preview } = this.found;
    const spare = this.unchanged.slice(0, LISTED - preview.length);
    const standings = await loadStandings(
      db,
      spare.map(({ bookingId }) => bookingId),
    );
    const fillers = spare.flatMap(({ row, bookingId }) => {
      const standing = standings.get(bookingId);
      if (!standing) return [];
      const terms = termsOf(standing);
      return toPreview(row, 'unchanged', { before: terms, after: terms });
    });
    return { ...this.found, preview: [...preview, ...fillers].sort((a, b) => a.row - b.row) };
  }

  private warn(
    { number, cells, brand }: BookingRow,
    before: BookingCells | null,
    after: BookingCells,
  ) {
    const { found } = this;
    const boat =
      after.boat && after.boat !== before?.boat ? this.timetable.boatWarnings(after.boat) : [];
    const moved = !before && after.start_date !== cells.start_date;
    const warnings: (() => Warning)[] = [
      ...warningsOf(before, after, brand.today),
      ...boat.map((cause) => () => ({ column: 'boat' as const, cause })),
    ];
    if (moved) {
      const cause = `The office has moved that sailing to ${formatDate(after.start_date)}, so the booking starts then.`;
      warnings.push(() => ({ column: 'start_date', cause }));
    }
    for (const describe of warnings) {
      if (found.warnings.length === LISTED) found.moreWarnings += 1;
      else found.warnings.push({ row: number, reference: cells.reference, ...describe() });
    }
  }
}
