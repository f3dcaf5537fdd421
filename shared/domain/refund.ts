import type { MinorUnits } from './money';

/** A payment or a refund, with the card fee apart. */
export interface AmountAndFee {
  amount: MinorUnits;
  fee: MinorUnits;
}

function within(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

/**
 * The fee that goes back with `amount`. It is worked out on all refunds so far, so that
 * rounding never adds up and the last refund returns the last of the fee.
 */
export function feeToReturn(
  paid: AmountAndFee,
  returned: AmountAndFee,
  amount: MinorUnits,
): MinorUnits {
  const due = Math.round((paid.fee * (returned.amount + amount)) / paid.amount);
  return within(due - returned.fee, 0, paid.fee - returned.fee);
}

/** Parts money that went back as one sum: a refund from Stripe's dashboard, or a chargeback. */
export function splitRefund(
  paid: AmountAndFee,
  returned: AmountAndFee,
  sum: MinorUnits,
): AmountAndFee {
  // A bank can charge back a payment that was already refunded.
  const share = Math.min(1, (returned.amount + returned.fee + sum) / (paid.amount + paid.fee));
  const fee = within(Math.round(paid.fee * share) - returned.fee, 0, sum);
  return { amount: sum - fee, fee };
}
