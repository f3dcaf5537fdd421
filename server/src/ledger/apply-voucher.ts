import type { VoucherRequest } from '@gangway/shared/contract';
import { formatDate, formatMoney, fullName, type PaymentRecord } from '@gangway/shared/domain';
import { or } from 'drizzle-orm';
import { bookingDay } from '../bookings/booking-day';
import { hasId, hasReference } from '../bookings/find-bookings';
import { lockBooking, lockBookings } from '../bookings/lock-booking';
import { bookings } from '../bookings/tables';
import type { Database } from '../db/database';
import { theRow } from '../db/the-row';
import { Refusal } from '../http/refusal';
import { waitForOtherImports } from '../imports/import-lock';
import { recordActivity } from '../office/record-activity';
import { findRepeat, sourceOf, type OfficeCall } from '../payments/office-call';
import { mailReceipt, requirePlace } from '../payments/receive-payment';
import type { Portal } from '../portal';
import { findVouchers, type Voucher } from './find-vouchers';
import { ledgerEntries } from './tables';

type StoredBooking = typeof bookings.$inferSelect;

const unusable = (cause: string) => new Refusal(409, 'VOUCHER_UNUSABLE', cause);

async function requireVoucher(
  tx: Database,
  booking: StoredBooking,
  holder: StoredBooking,
  now: Date,
): Promise<Voucher> {
  const name = `The voucher of ${holder.reference}`;
  if (booking.cancelledAt) throw unusable('A voucher cannot be applied to a cancelled booking.');
  if (holder.voucherLineId !== null) throw unusable(`${name} has already been applied.`);
  if (holder.voucherAmount === 0) throw unusable(`${holder.reference} has no voucher.`);
  const voucher = (await findVouchers(tx, booking, now)).find(
    (each) => each.bookingId === holder.id,
  );
  if (!voucher)
    throw unusable(`${name} is only for a trip in ${holder.currency} with the same lead.`);
  if (voucher.expires && voucher.hasExpired) {
    throw unusable(`${name} expired on ${formatDate(voucher.expires)}.`);
  }
  return voucher;
}

/** Spends a voucher whole. What the trip does not need stays on the booking as credit. */
export function applyVoucher(
  portal: Portal,
  call: OfficeCall,
  { from = call.reference }: VoucherRequest,
): Promise<PaymentRecord> {
  return portal.db.transaction(async (tx) => {
    await waitForOtherImports(tx);
    await lockBookings(tx, or(hasReference(call.reference), hasReference(from)));
    const booking = await lockBooking(tx, hasReference(call.reference));
    const holder = await lockBooking(tx, hasReference(from));
    const { id: bookingId, currency } = booking;
    const description = `Travel credit from ${holder.reference}`;
    const source = sourceOf(bookingId, call);
    const earlier = await findRepeat(tx, source, { kind: 'voucher', description });
    if (earlier) return earlier;

    const at = portal.now();
    const { amount } = await requireVoucher(tx, booking, holder, at);
    const lead = await requirePlace(tx, bookingId);
    const line = theRow(
      await tx
        .insert(ledgerEntries)
        .values({
          ...{ bookingId, source, amount, currency, description },
          kind: 'voucher',
          method: 'Voucher',
          payerId: lead.id,
          payerName: fullName(lead) || null,
          paidOn: await bookingDay(tx, bookingId, at),
          createdAt: at,
        })
        .returning(),
    );
    await tx.update(bookings).set({ voucherLineId: line.id }).where(hasId(holder.id));

    const detail = `${formatMoney(amount, currency)} from ${holder.reference} to ${booking.reference}`;
    for (const id of new Set([bookingId, holder.id])) {
      await recordActivity(tx, { at, actor: call.actor, action: 'voucher', bookingId: id, detail });
    }
    await mailReceipt(portal, tx, line);
    return line;
  });
}
