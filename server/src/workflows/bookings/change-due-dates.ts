import { defaultDepositDue, formatDate, type PlainDate } from '@gangway/shared/domain';
import { bookingDay } from '../../records/bookings/booking-day';
import type { StoredBooking } from '../../records/bookings/tables';
import type { ImportedCells } from '../imports/booking-fields';
import { differences, type Amendment } from './amendment';
import { checkDueDates } from './check-terms';

type DueDates = Pick<StoredBooking, 'depositDue' | 'ownDepositDue' | 'balanceDue'>;

/** When the deposit would be due if the balance had not brought it forward. */
async function ownDepositDue({ tx, booking }: Amendment, balanceDue: PlainDate) {
  if (booking.depositDue !== booking.balanceDue) return booking.depositDue;
  if (booking.ownDepositDue) return booking.ownDepositDue;
  if (booking.importedCells?.default_deposit_due !== booking.depositDue) return booking.depositDue;
  return defaultDepositDue(await bookingDay(tx, booking.id, booking.createdAt), balanceDue);
}

/** The deposit is never due after the balance, and goes back to its own date when it can. */
async function depositDates(amendment: Amendment, balanceDue: PlainDate) {
  const { booking, changes } = amendment;
  if (changes.depositDue) {
    checkDueDates({ depositDue: changes.depositDue, balanceDue });
    return { depositDue: changes.depositDue, ownDepositDue: null };
  }
  if (balanceDue === booking.balanceDue) {
    return { depositDue: booking.depositDue, ownDepositDue: booking.ownDepositDue };
  }
  const own = await ownDepositDue(amendment, balanceDue);
  return own > balanceDue
    ? { depositDue: balanceDue, ownDepositDue: own }
    : { depositDue: own, ownDepositDue: null };
}

/** A date that the import chose stays the import's to move, unless the office names a day. */
function cellsAfter({ booking, changes }: Amendment, due: DueDates) {
  if (!booking.importedCells) return null;
  const cells = { ...booking.importedCells } as ImportedCells;
  if (!changes.balanceDue && cells.default_due_date === booking.balanceDue) {
    cells.default_due_date = due.balanceDue;
  }
  if (!changes.depositDue && cells.default_deposit_due === booking.depositDue) {
    cells.default_deposit_due = due.depositDue;
  }
  return cells;
}

/** `due` is when the balance falls due unless the call names another day. */
export async function changeDueDates(
  amendment: Amendment,
  due: PlainDate,
): Promise<DueDates & Pick<StoredBooking, 'importedCells'>> {
  const { booking, changes, log } = amendment;
  const { balanceDue = due } = changes;
  const dates = { ...(await depositDates(amendment, balanceDue)), balanceDue };
  const day = (date: PlainDate) => formatDate(date, 'short');
  const detail = differences([
    ['Deposit', day(booking.depositDue), day(dates.depositDue)],
    ['Balance', day(booking.balanceDue), day(balanceDue)],
  ]);
  if (detail) await log('change-due-dates', detail);
  return { ...dates, importedCells: cellsAfter(amendment, dates) };
}
