import { hasPassed, type PlainDate } from './dates';
import type { MinorUnits } from './money';

/** Travel credit that has not been spent, in its booking's currency. */
export interface Voucher {
  amount: MinorUnits;
  /** Its last day. */
  expires: PlainDate | null;
}

export function hasExpired({ expires }: Voucher, today: PlainDate): boolean {
  return expires !== null && hasPassed(expires, today);
}

/** For sorting. One that never expires comes last. */
export function byExpiry(one: Voucher, other: Voucher): number {
  return (one.expires ?? 'never').localeCompare(other.expires ?? 'never');
}

/** Several as one: their sum, which is whole until the first of them expires. */
export function combinedVoucher(vouchers: Voucher[]): Voucher | null {
  const [first] = [...vouchers].sort(byExpiry);
  if (!first) return null;
  return { amount: vouchers.reduce((sum, { amount }) => sum + amount, 0), expires: first.expires };
}

export function vouchersOf(booking: { voucher: Voucher | null; vouchers?: Voucher[] }): Voucher[] {
  return booking.vouchers ?? (booking.voucher ? [booking.voucher] : []);
}
