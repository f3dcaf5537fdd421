import {
  toMajorUnits,
  toMinorUnits,
  type Account,
  type Booking,
  type Currency,
} from '../../domain';
import type { WireSplits } from './schemas';

type Splits = Pick<Booking, 'priceLines' | 'shares'>;

export function splitsToWire({
  account,
  priceLines,
  shares,
}: Splits & Pick<Booking, 'account'>): WireSplits {
  const major = (amount: number) => toMajorUnits(amount, account.currency);
  return {
    priceLines: priceLines?.map((line) => ({ ...line, amount: major(line.amount) })),
    shares: shares?.map((share) => ({
      ...share,
      amount: major(share.amount),
      paid: major(share.paid),
    })),
    instalments: account.instalments?.map(({ due, amount }) => ({ due, amount: major(amount) })),
  };
}

export function splitsFromWire(
  wire: WireSplits,
  currency: Currency,
): Splits & Pick<Account, 'instalments'> {
  const minor = (amount: number) => toMinorUnits(amount, currency);
  return {
    priceLines: wire.priceLines?.map((line) => ({ ...line, amount: minor(line.amount) })),
    shares: wire.shares?.map((share) => ({
      ...share,
      amount: minor(share.amount),
      paid: minor(share.paid),
    })),
    instalments: wire.instalments?.map(({ due, amount }) => ({ due, amount: minor(amount) })),
  };
}
