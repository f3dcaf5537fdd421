import type { PlainDate } from '@gangway/shared/domain';
import type { StoredBooking } from '../../records/bookings/tables';
import { COMPENSATION_COLUMNS, VOUCHER_COLUMNS, type BookingCells, type Column } from './columns';

/** With the due dates that the import chose, to tell them later from dates the office has set. */
export type ImportedCells = BookingCells & {
  default_due_date?: PlainDate | null;
  default_deposit_due?: PlainDate | null;
  /** True while the cells are still those of the office's form, and not a file's. */
  made_in_office?: boolean;
  /** The lead's name and address are then no longer read from any file. */
  lead_erased?: boolean;
};

/** The columns that are simply copied to a field of the booking. */
export const FIELD_OF_COLUMN = {
  first_name: 'firstName',
  last_name: 'lastName',
  class: 'className',
  language: 'language',
  total_cost: 'total',
  deposit_min: 'deposit',
  total_voucher: 'voucherAmount',
  expire_voucher_date: 'voucherExpires',
  on_hold: 'isOnHold',
  suspended: 'isSuspended',
  hide_extras: 'hidesExtras',
  zero_fee: 'waivesCardFee',
} as const satisfies Partial<Record<Column, keyof StoredBooking>>;

type CopiedFields = Pick<StoredBooking, (typeof FIELD_OF_COLUMN)[keyof typeof FIELD_OF_COLUMN]>;

export function copiedFields(cells: BookingCells): CopiedFields {
  return {
    firstName: cells.first_name,
    lastName: cells.last_name,
    className: cells.class ?? null,
    language: cells.language ?? null,
    total: cells.total_cost,
    deposit: cells.deposit_min ?? 0,
    voucherAmount: cells.total_voucher ?? 0,
    voucherExpires: cells.expire_voucher_date ?? null,
    isOnHold: cells.on_hold ?? false,
    isSuspended: cells.suspended ?? false,
    hidesExtras: cells.hide_extras ?? false,
    waivesCardFee: cells.zero_fee ?? false,
  };
}

/** A `first_name` cell as a place holds it. */
export function firstNameFields(cell: string): { firstName: string | null; singleName: boolean } {
  return { firstName: cell || null, singleName: !cell };
}

/** `stored`, with the compensation cells among `columns` laid over it. */
export function compensationWith(
  stored: StoredBooking['compensation'],
  cells: BookingCells,
  columns: readonly Column[],
): StoredBooking['compensation'] {
  const compensation = { ...stored };
  for (const column of COMPENSATION_COLUMNS.filter((name) => columns.includes(name))) {
    const value = cells[column] ?? null;
    if (value === null) delete compensation[column];
    else compensation[column] = value;
  }
  return Object.keys(compensation).length > 0 ? compensation : null;
}

/** A voucher is a promise to the guest, which a file that lacks it does not take back. */
function saysNothing(column: Column, cells: BookingCells): boolean {
  return VOUCHER_COLUMNS.includes(column) && !cells.total_voucher && !cells[column];
}

const LEAD_COLUMNS: Column[] = ['first_name', 'last_name', 'email'];

/** Empty, zero and no all say the same, and so does a column that no earlier file had. */
export function changedColumns(before: ImportedCells, cells: BookingCells): Column[] {
  const changed = (Object.keys(cells) as Column[]).filter(
    (column) =>
      (cells[column] || null) !== (before[column] || null) &&
      !saysNothing(column, cells) &&
      !(before.lead_erased && LEAD_COLUMNS.includes(column)),
  );
  // A cell that the file has never filled does not clear what the office entered.
  return before.made_in_office ? changed.filter((column) => cells[column] !== null) : changed;
}

export function withColumns(
  before: ImportedCells,
  cells: BookingCells,
  columns: readonly Column[],
): ImportedCells {
  return { ...before, ...Object.fromEntries(columns.map((column) => [column, cells[column]])) };
}

/** Applied or not, so that the same file asks nothing the next time. */
export function cellsToRemember(
  before: ImportedCells,
  cells: BookingCells,
): Partial<ImportedCells> {
  const changed = changedColumns({ ...before, made_in_office: false }, cells);
  const remembered = Object.fromEntries(changed.map((column) => [column, cells[column]]));
  return before.made_in_office ? { ...remembered, made_in_office: false } : remembered;
}
