import type { StoredBooking } from '../../records/bookings/tables';
import { withColumns, type ImportedCells } from './booking-fields';
import { COMPENSATION_COLUMNS, VOUCHER_COLUMNS, type Column } from './columns';
import type { BookingRow } from './read-rows';

/** A cancelled booking can still be given a voucher or compensation. The rest of its row is left out. */
export function cancelledChanges(
  row: BookingRow,
  changed: Column[],
  booking: StoredBooking,
): { row: BookingRow; changed: Column[] } {
  const open = [...(booking.voucherLineId ? [] : VOUCHER_COLUMNS), ...COMPENSATION_COLUMNS];
  // Amounts in another currency would be misread.
  const taken = changed.includes('currency') ? [] : changed.filter((name) => open.includes(name));
  const cells = withColumns(booking.importedCells as ImportedCells, row.cells, taken);
  return { row: { ...row, cells }, changed: taken };
}
