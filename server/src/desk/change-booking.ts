import type { BookingChanges } from '@gangway/shared/contract';
import { formatDate, formatMoney, type Account, type PlainDate } from '@gangway/shared/domain';
import { hasId } from '../bookings/find-bookings';
import { bookings } from '../bookings/tables';
import type { ImportedCells } from '../imports/booking-fields';
import { waitForOtherImports } from '../imports/import-lock';
import { recordActivity } from '../office/record-activity';
import type { Portal } from '../portal';
import { differences, type Amendment } from './amendment';
import { SAILING_FIELDS, changeDeparture } from './change-departure';
import { changePlaces } from './change-places';
import { checkDeposit, checkDueDates, requirePrice } from './check-terms';
import { lockLiveBooking, type DeskCall } from './desk-call';

async function changePrice({ booking, changes, log }: Amendment) {
  const { currency } = booking;
  const read = (field: 'total' | 'deposit') => {
    const typed = changes[field];
    return typed === undefined ? booking[field] : requirePrice(typed, currency, field);
  };
  const price = { total: read('total'), deposit: read('deposit') };
  const money = (amount: number) => formatMoney(amount, currency);
  const detail = differences([
    ['Total', money(booking.total), money(price.total)],
    ['Deposit', money(booking.deposit), money(price.deposit)],
  ]);
  // A deposit that is left as it was is capped at the new total, wherever it is read.
  if (price.deposit !== booking.deposit) checkDeposit({ ...price, currency });
  if (detail) await log('change-price', detail);
  return price;
}

/** `due` is when the balance falls due unless the call names another day. */
async function changeDueDates({ booking, changes, log }: Amendment, due: PlainDate) {
  const { balanceDue = due } = changes;
  const isOvertaken = balanceDue !== booking.balanceDue && balanceDue < booking.depositDue;
  const { depositDue = isOvertaken ? balanceDue : booking.depositDue } = changes;
  if (changes.depositDue) checkDueDates({ depositDue, balanceDue });
  const day = (date: PlainDate) => formatDate(date, 'short');
  const detail = differences([
    ['Deposit', day(booking.depositDue), day(depositDue)],
    ['Balance', day(booking.balanceDue), day(balanceDue)],
  ]);
  if (detail) await log('change-due-dates', detail);
  return { depositDue, balanceDue };
}

/** A date that the import chose stays the import's to move, unless the office names a day. */
function cellsAfter(
  { booking, changes }: Amendment,
  due: Pick<Account, 'depositDue' | 'balanceDue'>,
) {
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

async function changeSwitches({ booking, changes, log }: Amendment) {
  const { isOnHold, getsScheduledMail } = { ...booking, ...changes };
  if (isOnHold !== booking.isOnHold) await log(isOnHold ? 'hold' : 'end-hold');
  if (getsScheduledMail !== booking.getsScheduledMail) {
    await log(getsScheduledMail ? 'start-mail' : 'stop-mail');
  }
  return { isOnHold, getsScheduledMail };
}

/**
 * Makes all of the changes or none. The cells that an import last read are left alone, which is
 * why importing them again undoes nothing.
 */
export function changeBooking(
  portal: Portal,
  { reference, actor }: DeskCall,
  changes: BookingChanges,
): Promise<void> {
  return portal.db.transaction(async (tx) => {
    // An import creates departures too, and takes this lock before any booking's.
    if (SAILING_FIELDS.some((field) => field in changes)) await waitForOtherImports(tx);
    const booking = await lockLiveBooking(tx, reference);
    const entry = { at: portal.now(), actor, bookingId: booking.id };
    const log: Amendment['log'] = (action, detail) =>
      recordActivity(tx, { ...entry, action, detail });
    const amendment = { tx, booking, changes, log };

    const { departureId, balanceDue } = await changeDeparture(portal, amendment);
    await changePlaces(amendment);
    const price = await changePrice(amendment);
    const dueDates = await changeDueDates(amendment, balanceDue);
    const switches = await changeSwitches(amendment);
    const importedCells = cellsAfter(amendment, dueDates);
    await tx
      .update(bookings)
      .set({ departureId, ...price, ...dueDates, ...switches, importedCells })
      .where(hasId(booking.id));
  });
}
