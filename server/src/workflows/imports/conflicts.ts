import { conflictKey, type ImportConflict, type Side } from '@gangway/shared/contract';
import type { ImportedCells } from './booking-fields';
import type { BookingCells } from './columns';
import { FIELD_LABELS, OPEN_FIELDS, inWords, isSame, type OpenField } from './terms';

export interface Choices {
  onConflict: Side;
  /** By `conflictKey`: the conflicts that go to the other side. */
  except: Set<string>;
}

/** What the last import left, as the booking has it now, and as the file has it now. */
export interface Versions {
  last: ImportedCells;
  office: BookingCells;
  file: BookingCells;
}

export interface Conflict extends Omit<ImportConflict, 'row' | 'reference' | 'label'> {
  field: OpenField;
}

function listedInWords(field: OpenField, file: BookingCells): string {
  const isEmptiedDate = (field === 'deposit_due' || field === 'due_date') && !file[field];
  return isEmptiedDate ? 'The usual date' : inWords(field, file);
}

/** The fields that the file and the office have both changed, each to a value of its own. */
export function findConflicts(
  rowNumber: number,
  { last, office, file }: Versions,
  { onConflict, except }: Choices,
): Conflict[] {
  const left = {
    ...last,
    due_date: last.due_date ?? last.default_due_date,
    deposit_due: last.deposit_due ?? last.default_deposit_due,
  };
  const other = onConflict === 'file' ? 'office' : 'file';
  return OPEN_FIELDS.filter(
    (field) =>
      !isSame(field, last, file) && !isSame(field, left, office) && !isSame(field, office, file),
  ).map((field) => ({
    field,
    office: inWords(field, office),
    file: listedInWords(field, file),
    winner: except.has(conflictKey({ row: rowNumber, field })) ? other : onConflict,
  }));
}

export function toReported(
  row: { number: number; cells: BookingCells },
  conflict: Conflict,
): ImportConflict {
  const label = FIELD_LABELS[conflict.field];
  return { row: row.number, reference: row.cells.reference, label, ...conflict };
}
