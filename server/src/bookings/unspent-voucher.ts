import type { Booking } from '@gangway/shared/domain';
import type { bookings } from './tables';

type VoucherFields = Pick<
  typeof bookings.$inferSelect,
  'voucherAmount' | 'voucherExpires' | 'voucherLineId'
>;

/** A voucher that has been applied is a ledger line, and no longer credit to spend. */
export function unspentVoucher(booking: VoucherFields): Booking['voucher'] {
  const { voucherAmount: amount, voucherExpires: expires, voucherLineId } = booking;
  return amount > 0 && voucherLineId === null ? { amount, expires } : null;
}
