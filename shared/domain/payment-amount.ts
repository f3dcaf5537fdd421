import { amountRemaining, type Account } from './account';
import type { Currency, MinorUnits } from './money';

const USUAL_CARD_MINIMUM = 50;
const OTHER_CARD_MINIMUMS: Partial<Record<Currency, MinorUnits>> = { GBP: 30, THB: 1000 };

/** The largest charge that Stripe accepts. */
export const MAX_CARD_PAYMENT: MinorUnits = 99_999_999;

/** The smallest charge that Stripe accepts. */
export function minimumCardPayment(currency: Currency): MinorUnits {
  return OTHER_CARD_MINIMUMS[currency] ?? USUAL_CARD_MINIMUM;
}

/** Why an amount cannot be paid by card, or null if it can. */
export function paymentAmountProblem(
  amount: MinorUnits,
  account: Account,
): 'below-minimum' | 'above-remaining' | 'above-maximum' | null {
  if (amount < minimumCardPayment(account.currency)) return 'below-minimum';
  if (amount > amountRemaining(account)) return 'above-remaining';
  return amount > MAX_CARD_PAYMENT ? 'above-maximum' : null;
}
