import { IMPORTED_VOUCHER, type VoucherRequest } from '@gangway/shared/contract';
import {
  formatDate,
  formatMoney,
  fullName,
  phrase,
  t,
  type PaymentRecord,
} from '@gangway/shared/domain';
import { or } from 'drizzle-orm';
import { bookingDay } from '../../records/bookings/booking-day';
import { hasReference } from '../../records/bookings/filters';
import { addLine } from '../../records/ledger/add-lines';
import { lockBooking, lockBookings } from '../../records/bookings/lock-booking';
import type { StoredBooking } from '../../records/bookings/tables';
import type { Database } from '../../foundation/database/database';
import { Refusal } from '../../foundation/http/refusal';
import { waitForOtherImports } from '../../records/bookings/import-lock';
import { recordActivity } from '../../records/activity/record-activity';
import { findRepeat, sourceOf, type OfficeCall } from './office-call';
import { mailReceipt, requirePlace } from './receive-payment';
import type { Context } from '../context';
import { findVouchers, type LeadsVoucher } from '../../records/ledger/find-vouchers';
import {
  heldVouchers,
  isUnspent,
  markSpent,
  type HeldVoucher,
} from '../../records/ledger/held-vouchers';

const unusable = (cause: string) => new Refusal(409, 'VOUCHER_UNUSABLE', cause);

/** `candidates` are the holder's vouchers that the call could mean. */
async function requireVoucher(
  tx: Database,
  booking: StoredBooking,
  holder: StoredBooking,
  candidates: HeldVoucher[],
  now: Date,
): Promise<LeadsVoucher> {
  const name = `The voucher of ${holder.reference}`;
  if (booking.cancelledAt) throw unusable('A voucher cannot be applied to a cancelled booking.');
  if (candidates.length === 0) throw unusable(`${holder.reference} has no voucher to apply.`);
  if (!candidates.some(isUnspent)) {
    const isApplied = candidates.some(({ lineId }) => lineId !== null);
    throw unusable(`${name} has ${isApplied ? 'already been applied' : 'been withdrawn'}.`);
  }
  const offered = (await findVouchers(tx, booking, now)).filter(
    ({ id, bookingId }) => bookingId === holder.id && candidates.some((each) => each.id === id),
  );
  const usable = offered.filter(({ hasExpired }) => !hasExpired);
  if (usable.length > 1) {
    throw unusable(`${holder.reference} has several vouchers. Name one by its voucherId.`);
  }
  if (usable[0]) return usable[0];
  const lastDay = offered.at(-1)?.expires;
  throw unusable(
    lastDay
      ? `${name} expired on ${formatDate(lastDay)}.`
      : `${name} is only for a trip in ${holder.currency} with the same lead.`,
  );
}

/** Spends a voucher whole. What the trip does not need stays on the booking as credit. */
export function applyVoucher(
  context: Context,
  call: OfficeCall,
  { from = call.reference, voucherId }: VoucherRequest,
): Promise<PaymentRecord> {
  return context.db.transaction(async (tx) => {
    await waitForOtherImports(tx);
    await lockBookings(tx, or(hasReference(call.reference), hasReference(from)));
    const booking = await lockBooking(tx, hasReference(call.reference));
    const holder = await lockBooking(tx, hasReference(from));
    const { id: bookingId, currency } = booking;
    const description = t('Travel credit from {reference}', { reference: holder.reference });
    const source = sourceOf(bookingId, call);
    const held = await heldVouchers(tx, holder);
    const named = held.find(({ id }) => id === voucherId);
    const earlier = await findRepeat(tx, source, {
      ...{ kind: 'voucher', description },
      ...(named && { amount: named.amount }),
    });
    if (earlier) return earlier;

    const at = context.now();
    const meant = voucherId ?? held.find(({ id }) => id === IMPORTED_VOUCHER)?.id;
    const candidates = held.filter(({ id }) => id === (meant ?? id));
    const voucher = await requireVoucher(tx, booking, holder, candidates, at);
    const { amount } = voucher;
    const lead = await requirePlace(tx, bookingId);
    const line = await addLine(tx, {
      ...{ bookingId, source, amount, currency, description },
      kind: 'voucher',
      method: phrase('Voucher'),
      payerId: lead.id,
      payerName: fullName(lead) || null,
      paidOn: await bookingDay(tx, bookingId, at),
      createdAt: at,
    });
    await markSpent(tx, holder.id, voucher.id, line.id);

    const detail = `${formatMoney(amount, currency)} from ${holder.reference} to ${booking.reference}`;
    for (const id of new Set([bookingId, holder.id])) {
      await recordActivity(tx, { at, actor: call.actor, action: 'voucher', bookingId: id, detail });
    }
    await mailReceipt(context, tx, line);
    return line;
  });
}
