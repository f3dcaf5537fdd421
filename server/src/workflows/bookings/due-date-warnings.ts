import {
  amountRemaining,
  balanceStatus,
  depositStatus,
  formatDate,
  hasPassed,
  unmetInstalments,
  type Account,
  type PlainDate,
} from '@gangway/shared/domain';
import { eq } from 'drizzle-orm';
import type { Database } from '../../foundation/database/database';
import { theRow } from '../../foundation/database/the-row';
import { accountOf } from '../../records/bookings/account';
import { bookingDay } from '../../records/bookings/booking-day';
import type { StoredBooking } from '../../records/bookings/tables';
import { departures } from '../../records/departures/tables';
import { paidTowardsTrip } from '../../records/ledger/balance';
import { ledgerEntries } from '../../records/ledger/tables';

function newlyLate(before: StoredBooking, after: Account, today: PlainDate): string[] {
  const { depositDue } = after;
  const [{ due: balanceDue = after.balanceDue, kind = 'balance' } = {}] = unmetInstalments(after);
  const deposit = !hasPassed(before.depositDue, today) && depositStatus(after, today) === 'Late';
  const balance =
    balanceStatus(accountOf(before, after.paid), today) !== 'Late' &&
    balanceStatus(after, today) === 'Late';
  if (deposit && balance && depositDue === balanceDue) {
    return [
      `The deposit and the balance will be late at once, as they fall due on ${formatDate(balanceDue)}.`,
    ];
  }
  const late = (part: string, due: PlainDate) =>
    `The ${part} will be late at once, as it falls due on ${formatDate(due)}.`;
  return [
    ...(deposit ? [late('deposit', depositDue)] : []),
    ...(balance ? [late(kind === 'balance' ? kind : 'next instalment', balanceDue)] : []),
  ];
}

/** What a change, already written, has done to the dates of money that is still owed. */
export async function dueDateWarnings(
  tx: Database,
  before: StoredBooking,
  after: StoredBooking,
  now: Date,
): Promise<string[]> {
  const lines = await tx.select().from(ledgerEntries).where(eq(ledgerEntries.bookingId, after.id));
  const account = accountOf(after, paidTowardsTrip(lines));
  const warnings = newlyLate(before, account, await bookingDay(tx, after.id, now));

  const startOf = async ({ departureId }: StoredBooking) =>
    theRow(await tx.select().from(departures).where(eq(departures.id, departureId))).startDate;
  const isDueAfterStart = async (booking: StoredBooking) =>
    booking.balanceDue > (await startOf(booking));
  const isOwed = amountRemaining(account) > 0;
  if (isOwed && (await isDueAfterStart(after)) && !(await isDueAfterStart(before))) {
    warnings.push(
      `The balance will be due on ${formatDate(after.balanceDue)}, after the trip starts.`,
    );
  }
  return warnings;
}
