import { finishDate, formatDate, formatMoney, hasPassed } from '@gangway/shared/domain';
import type { Column } from './columns';
import type { Standing } from './load-standings';
import type { BookingRow } from './read-rows';
import { TRIP_COLUMNS, inWords, termsOf } from './terms';
import { isSameSailing, type Sailing } from '../../records/departures/timetable';

/** Records a fault of the row. */
export type Fail = (column: Column, cause: string) => void;

/** An import never writes money after the opening balance, so `paid` can only catch up. */
function paidFault({ cells }: BookingRow, { paid, booking }: Standing): string | null {
  const listed = cells.paid ?? 0;
  if (listed === paid) return null;
  const money = (amount: number) => formatMoney(amount, booking.currency);
  const cure =
    listed > paid
      ? `If the other ${money(listed - paid)} has arrived, record it as a payment on the booking and import again.`
      : 'If the ledger is wrong, reverse or refund that payment and import again.';
  return `The file says ${money(listed)}, but the ledger has ${money(paid)}. ${cure} Otherwise put ${money(paid)} in this cell.`;
}

/** The cells that an import cannot change. */
export function checkFixedCells(
  row: BookingRow,
  applied: Column[],
  standing: Standing,
  fail: Fail,
): void {
  const { booking, lead } = standing;
  if (applied.includes('currency')) {
    fail('currency', `The booking is in ${booking.currency}, which cannot change.`);
  } else if (applied.includes('paid')) {
    const fault = paidFault(row, standing);
    if (fault) fail('paid', fault);
  }
  // Another amount would be credit that nobody could spend.
  if (applied.includes('total_voucher') && booking.voucherLineId) {
    fail(
      'total_voucher',
      'The voucher has been applied, so it cannot change. Reverse it in the ledger first.',
    );
  } else if (applied.includes('expire_voucher_date') && !applied.includes('total_voucher')) {
    // A new last day for the same amount may be a second voucher, which nobody would get.
    const isWithdrawn = booking.voucherAmount === 0 && Boolean(row.cells.total_voucher);
    if (booking.voucherLineId || isWithdrawn) {
      const state = isWithdrawn ? 'withdrawn' : 'applied';
      const cause = `The voucher has been ${state}, so its last day cannot change. If this is a new voucher, issue it on the booking, and empty the voucher's cells.`;
      fail('expire_voucher_date', cause);
    }
  }
  // The file may catch up with an address that the lead or the office has changed.
  if (applied.includes('email') && row.cells.email !== lead?.email) {
    const address = lead?.email ?? booking.importedCells?.email;
    fail('email', `The lead is ${address}, and an import cannot change that.`);
  }
}

export function checkMove(
  { brand }: BookingRow,
  applied: Column[],
  { standing, to }: { standing: Standing; to: Sailing },
  fail: Fail,
): void {
  if (isSameSailing(to, standing.sailing)) return;
  const column = TRIP_COLUMNS.find((name) => applied.includes(name)) ?? 'start_date';
  const now = () => inWords('trip', termsOf(standing));
  const lastDay = finishDate(to);
  // A mistyped year would have the passports erased before their time.
  if (hasPassed(lastDay, brand.today) && lastDay < finishDate(standing.sailing)) {
    const cause = `That trip ended on ${formatDate(lastDay)}, so the booking cannot move to it from ${now()}.`;
    fail(column, cause);
  } else if (standing.hasSeats) {
    const cause = `The booking has bought or is holding seats on an extra of ${now()}, which an import cannot move. Change its departure in the office first.`;
    fail(column, cause);
  }
}
