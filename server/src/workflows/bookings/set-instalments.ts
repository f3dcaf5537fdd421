import { isDeepStrictEqual } from 'node:util';
import { PLEASE_CONFIRM, sumMessage, type NewInstalments } from '@gangway/shared/contract';
import {
  BOOKING_YEARS,
  cappedDeposit,
  daysBetween,
  formatDate,
  formatMoney,
  isInBookingYears,
  type DatedAmount,
} from '@gangway/shared/domain';
import { invalidField, Refusal } from '../../foundation/http/refusal';
import { requireAmount } from '../../foundation/http/require-amount';
import { recordActivity } from '../../records/activity/record-activity';
import { updateBooking } from '../../records/bookings/save-booking';
import type { StoredBooking } from '../../records/bookings/tables';
import type { Context } from '../context';
import { lockLiveBooking, type BookingCall } from './booking-call';
import { dueDateWarnings } from './due-date-warnings';

function requireParts(
  booking: StoredBooking,
  wanted: NewInstalments['instalments'],
): DatedAmount[] {
  const { currency, depositDue } = booking;
  const parts = wanted.map(({ due, amount }, index) => {
    const refuse = (cause: string) => invalidField(`due-${index}`, cause);
    if (!isInBookingYears(due)) throw refuse(`Please enter a date ${BOOKING_YEARS}`);
    if (due < depositDue)
      throw refuse(`This is before the deposit, which is due on ${formatDate(depositDue)}`);
    if (due <= (wanted[index - 1]?.due ?? ''))
      throw refuse('This must be after the instalment before it');
    return { due, amount: requireAmount(amount, currency, `amount-${index}`) };
  });
  const balance = booking.total - cappedDeposit(booking);
  const problem = sumMessage(
    'instalments',
    parts.map(({ amount }) => amount),
    balance,
    currency,
  );
  if (problem) throw invalidField('instalments', problem);
  return parts;
}

/** Gives its warnings. */
export function setInstalments(
  { db, now }: Context,
  { reference, actor }: BookingCall,
  { instalments, askFirst }: NewInstalments,
): Promise<string[]> {
  return db.transaction(async (tx) => {
    const booking = await lockLiveBooking(tx, reference);
    const parts = requireParts(booking, instalments);
    const balanceDue = parts.at(-1)?.due ?? booking.balanceDue;
    const plan = parts.map(({ due, amount }) => ({
      daysBefore: daysBetween(due, balanceDue),
      weight: amount,
    }));
    const changed = { balanceDue, instalmentPlan: plan.length > 1 ? plan : null };
    const after = { ...booking, ...changed };
    if (isDeepStrictEqual(after, booking)) return [];
    await updateBooking(tx, booking.id, changed);
    const detail = parts
      .map(
        ({ due, amount }) =>
          `${formatMoney(amount, booking.currency)} by ${formatDate(due, 'short')}`,
      )
      .join('; ');
    await recordActivity(tx, {
      at: now(),
      actor,
      action: 'set-instalments',
      bookingId: booking.id,
      detail,
    });
    const warnings = await dueDateWarnings(tx, booking, after, now());
    if (askFirst && warnings.length > 0) throw new Refusal(409, PLEASE_CONFIRM, warnings.join(' '));
    return warnings;
  });
}
