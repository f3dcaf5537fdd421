import { PLEASE_CONFIRM, type BookingChanges } from '@gangway/shared/contract';
import {
  basePrice,
  formatMoney,
  sumOfLines,
  LANGUAGES,
  type Language,
} from '@gangway/shared/domain';
import { invalidField, Refusal } from '../../foundation/http/refusal';
import { recordActivity } from '../../records/activity/record-activity';
import { waitForOtherImports } from '../../records/bookings/import-lock';
import { updateBooking } from '../../records/bookings/save-booking';
import type { Context } from '../context';
import { differences, type Amendment } from './amendment';
import { lockLiveBooking, type BookingCall } from './booking-call';
import { changeDeparture, SAILING_FIELDS } from './change-departure';
import { changeDueDates } from './change-due-dates';
import { changePlaces } from './change-places';
import { checkDeposit, requirePrice } from './check-terms';
import { dueDateWarnings } from './due-date-warnings';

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
  // The total is what was sent, so it is the base price that moves.
  if (basePrice({ ...booking, ...price }) < 0) {
    throw invalidField(
      'total',
      `The total cannot be less than the price lines, which come to ${money(sumOfLines(booking.priceLines))}`,
    );
  }
  // A deposit that is left as it was is capped at the new total, wherever it is read.
  if (price.deposit !== booking.deposit) checkDeposit({ ...price, currency });
  if (detail) await log('change-price', detail);
  return price;
}

async function changeSwitches({ booking, changes, log }: Amendment) {
  const { isOnHold, getsScheduledMail } = { ...booking, ...changes };
  if (isOnHold !== booking.isOnHold) await log(isOnHold ? 'hold' : 'end-hold');
  if (getsScheduledMail !== booking.getsScheduledMail) {
    await log(getsScheduledMail ? 'start-mail' : 'stop-mail');
  }
  return { isOnHold, getsScheduledMail };
}

async function changeLanguage({ booking, changes, log }: Amendment) {
  const { language = booking.language } = changes;
  const named = (code: Language | null) => (code ? LANGUAGES[code] : 'None');
  const detail = differences([['Language', named(booking.language), named(language)]]);
  if (detail) await log('change-language', detail);
  return language;
}

/**
 * Makes all of the changes or none. The cells that an import last read are left alone, which is
 * why importing them again undoes nothing. Gives its warnings.
 */
export function changeBooking(
  context: Context,
  { reference, actor }: BookingCall,
  changes: BookingChanges,
): Promise<string[]> {
  return context.db.transaction(async (tx) => {
    // An import creates departures too, and takes this lock before any booking's.
    if (SAILING_FIELDS.some((field) => field in changes)) await waitForOtherImports(tx);
    const booking = await lockLiveBooking(tx, reference);
    const entry = { at: context.now(), actor, bookingId: booking.id };
    const log: Amendment['log'] = (action, detail) =>
      recordActivity(tx, { ...entry, action, detail });
    const warnings: string[] = [];
    const amendment = { tx, booking, changes, log, warnings };

    const { departureId, balanceDue } = await changeDeparture(context, amendment);
    await changePlaces(amendment);
    const price = await changePrice(amendment);
    const dueDates = await changeDueDates(amendment, balanceDue);
    const switches = await changeSwitches(amendment);
    const language = await changeLanguage(amendment);
    const changed = { departureId, language, ...price, ...dueDates, ...switches };
    await updateBooking(tx, booking.id, changed);

    warnings.push(...(await dueDateWarnings(tx, booking, { ...booking, ...changed }, entry.at)));
    if (changes.askFirst && warnings.length > 0) {
      throw new Refusal(409, PLEASE_CONFIRM, warnings.join(' '));
    }
    return warnings;
  });
}
