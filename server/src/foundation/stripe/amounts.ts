import type { Currency, MinorUnits } from '@gangway/shared/domain';

/** These have no decimals, and yet Stripe counts them in hundredths. */
const IN_HUNDREDTHS: Currency[] = ['ISK', 'UGX'];

const factorOf = (currency: Currency) => (IN_HUNDREDTHS.includes(currency) ? 100 : 1);

export function toStripeAmount(amount: MinorUnits, currency: Currency): number {
  return amount * factorOf(currency);
}

/** Rounded, since a dispute's amount may have been through an exchange rate. */
export function fromStripeAmount(amount: number, currency: Currency): MinorUnits {
  return Math.round(amount / factorOf(currency));
}
