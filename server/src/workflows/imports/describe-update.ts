import { formatDate } from '@gangway/shared/domain';
import type { BookingCells, Column } from './columns';
import type { Conflict } from './conflicts';
import { FIELD_LABELS, inWords, isSame, type OpenField } from './terms';

/** For the activity log: the columns by name, prices and dates before and after, and conflicts. */
export function describeUpdate(
  applied: Column[],
  conflicts: Conflict[],
  before: BookingCells,
  after: BookingCells,
): string {
  const figures = (...fields: OpenField[]) =>
    fields
      .filter((field) => !isSame(field, before, after))
      .map(
        (field) => `${FIELD_LABELS[field]} ${inWords(field, before)} → ${inWords(field, after)}`,
      );
  const start = ({ start_date: date }: BookingCells) => formatDate(date, 'short');
  const hasOnlyDateMoved = isSame('trip', { ...before, start_date: after.start_date }, after);
  const isLaterOrSooner = hasOnlyDateMoved && before.start_date !== after.start_date;
  return [
    applied.join(', '),
    ...figures('total_cost', 'deposit_min', 'total_voucher'),
    ...(isLaterOrSooner ? [`Start ${start(before)} → ${start(after)}`] : figures('trip')),
    ...figures('deposit_due', 'due_date'),
    ...conflicts.map(
      ({ field, winner }) =>
        `${FIELD_LABELS[field]} was changed on both sides, and the ${winner}'s was kept`,
    ),
  ]
    .filter(Boolean)
    .join('; ');
}
