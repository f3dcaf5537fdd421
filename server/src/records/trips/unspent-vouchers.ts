import { byExpiry, type Voucher } from '@gangway/shared/domain';
import { and, asc, isNull } from 'drizzle-orm';
import { issuedVouchers } from '../ledger/tables';
import type { StoredBooking } from '../bookings/tables';

/** What a guest may see of the vouchers that the office issued. */
export const shownVouchers = {
  columns: { amount: true, expires: true } as const,
  where: and(isNull(issuedVouchers.lineId), isNull(issuedVouchers.withdrawnAt)),
  orderBy: asc(issuedVouchers.id),
};

type Holder = Pick<StoredBooking, 'voucherAmount' | 'voucherExpires' | 'voucherLineId'> & {
  vouchers: Voucher[];
};

/** A voucher that has been applied is a ledger line, and no longer credit to spend. */
export function unspentVouchers(holder: Holder): Voucher[] {
  const { voucherAmount: amount, voucherExpires: expires, voucherLineId } = holder;
  const imported = amount > 0 && voucherLineId === null ? [{ amount, expires }] : [];
  return [...imported, ...holder.vouchers].sort(byExpiry);
}
