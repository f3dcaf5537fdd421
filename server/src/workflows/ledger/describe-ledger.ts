import type { WireLedger, WireLedgerLine } from '@gangway/shared/contract';
import { fullName, toMajorUnits } from '@gangway/shared/domain';
import { asc, desc, eq } from 'drizzle-orm';
import { bookingDay } from '../../records/bookings/booking-day';
import { hasReference } from '../../records/bookings/filters';
import { notFound } from '../../foundation/http/refusal';
import { passengers } from '../../records/passengers/tables';
import { refundToWire } from '../../records/payments/refund-to-wire';
import { disputes } from '../../records/payments/tables';
import type { Context } from '../context';
import { paidTowardsTrip } from '../../records/ledger/balance';
import { findVouchers } from '../../records/ledger/find-vouchers';
import {
  findLines,
  leftOf,
  whyNotRefundable,
  whyNotReversible,
  type Line,
} from '../../records/payments/lines';

function lineToWire(line: Line): WireLedgerLine {
  const { currency } = line;
  return {
    ...line,
    amount: toMajorUnits(line.amount, currency),
    fee: toMajorUnits(line.fee, currency),
    paidBy: line.payerName,
    refundable: whyNotRefundable(line) ? 0 : toMajorUnits(leftOf(line), currency),
    isReversible: !whyNotReversible(line),
    refunds: line.refunds.map((refund) => refundToWire(refund, currency)),
  };
}

/** A booking's money as the office sees it, with what can be done next. */
export async function describeLedger(
  { db, now, gateway }: Context,
  reference: string,
): Promise<WireLedger> {
  const booking = await db.query.bookings.findFirst({
    where: hasReference(reference),
    with: { passengers: { orderBy: [desc(passengers.isLead), asc(passengers.id)] } },
  });
  if (!booking) throw notFound('There is no booking with that reference.');
  const { id, currency } = booking;
  const [lines, vouchers, challenges, today] = await Promise.all([
    findLines(db, id),
    findVouchers(db, booking, now()),
    db.select().from(disputes).where(eq(disputes.bookingId, id)),
    bookingDay(db, id, now()),
  ]);

  return {
    currency,
    total: toMajorUnits(booking.total, currency),
    paid: toMajorUnits(paidTowardsTrip(lines), currency),
    isCancelled: booking.cancelledAt !== null,
    hasLiveKeys: gateway?.isLive ?? false,
    today,
    lines: lines.map(lineToWire),
    disputes: challenges.map((dispute) => ({
      ...dispute,
      id: dispute.stripeId,
      amount: toMajorUnits(dispute.amount, dispute.currency),
    })),
    vouchers: vouchers.map((each) => ({ ...each, amount: toMajorUnits(each.amount, currency) })),
    payers: booking.passengers.map((place, index) => ({
      id: place.id,
      name: fullName(place) || (place.isLead ? 'The lead' : `Guest ${index + 1}`),
    })),
  };
}
