import { amountRemaining, type Account } from './account';
import type { Currency } from './currencies';
import type { MinorUnits } from './money';

const USUAL_CARD_MINIMUM = 50;
const OTHER_CARD_MINIMUMS: Partial<Record<Currency, MinorUnits>> = {
  ...{ AED: 200, CZK: 1500, DKK: 250, GBP: 30, HKD: 400, HUF: 17_500, MXN: 1000 },
  ...{ MYR: 200, NOK: 300, PLN: 200, RON: 200, SEK: 300, THB: 1000 },
};

/** The largest charge that Stripe accepts in most currencies. */
export const MAX_CARD_PAYMENT: MinorUnits = 99_999_999;

const OTHER_CARD_MAXIMUMS: Partial<Record<Currency, MinorUnits>> = {
  ...{ COP: 9_999_999_999, IDR: 999_999_999_999 },
  // Stripe counts these in hundredths, though they have none.
  ...{ ISK: 999_999, UGX: 999_999 },
};

export function maximumCardPayment(currency: Currency): MinorUnits {
  return OTHER_CARD_MAXIMUMS[currency] ?? MAX_CARD_PAYMENT;
}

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
  return amount > maximumCardPayment(account.currency) ? 'above-maximum' : null;
}
