import { figure } from './counted';
import { currencyDecimals, currencySymbol, FIRST_CURRENCIES, type Currency } from './currencies';
import { currentLanguage } from './words';

/** An amount as a whole number of its currency's smallest unit: cents, pence, yen. */
export type MinorUnits = number;

export function toMajorUnits(amount: MinorUnits, currency: Currency): number {
  return amount / 10 ** currencyDecimals(currency);
}

export function toMinorUnits(amount: number, currency: Currency): MinorUnits {
  return Math.round(amount * 10 ** currencyDecimals(currency));
}

// By the number of decimals. Making one is slow, and an import formats amounts in every row.
const formatters: Intl.NumberFormat[] = [];

/** `€1,250.50`, `CHF 1,250.50`, or `$1,250.50 NZD` where several currencies share the symbol. */
export function formatMoney(amount: MinorUnits, currency: Currency): string {
  const [symbol, decimals] = [currencySymbol(currency), currencyDecimals(currency)];
  if (currentLanguage() !== 'en') {
    return toMajorUnits(amount, currency).toLocaleString(currentLanguage(), {
      style: 'currency',
      currency,
      minimumFractionDigits: decimals,
      maximumFractionDigits: decimals,
    });
  }
  const formatter = (formatters[decimals] ??= new Intl.NumberFormat('en', {
    minimumFractionDigits: decimals,
  }));
  const digits = formatter.format(toMajorUnits(Math.abs(amount), currency));
  const sign = amount < 0 ? '−' : '';
  if (symbol === currency) return `${sign}${currency} ${digits}`;
  const shared = FIRST_CURRENCIES.some(
    (other) => other !== currency && currencySymbol(other) === symbol,
  );
  return `${sign}${symbol}${digits}${shared ? ` ${currency}` : ''}`;
}

/** For amounts that need not be in the trip's currency: `€45.00 EUR`. */
export function formatMoneyWithCode(amount: MinorUnits, currency: Currency): string {
  const text = formatMoney(amount, currency);
  // Other languages' signs come from `Intl`, which gives no two currencies the same.
  return text.includes(currency) || currentLanguage() !== 'en' ? text : `${text} ${currency}`;
}

/** As a person would type it, with no sign of the currency: `1250.50`. */
export function plainAmount(amount: MinorUnits, currency: Currency): string {
  return toMajorUnits(amount, currency).toFixed(currencyDecimals(currency));
}

/** The same with the reader's decimal mark, for a field: `1250,50` in German. */
export function typedAmount(amount: MinorUnits, currency: Currency): string {
  return plainAmount(amount, currency).replace('.', figure(0.5).charAt(1));
}

export function sumOf(amounts: readonly MinorUnits[]): MinorUnits {
  return amounts.reduce((sum, amount) => sum + amount, 0);
}

/**
 * Parts in proportion to whole-number weights, that add up exactly. The first that have any weight
 * carry the odd units. With no weight at all, the parts are equal.
 */
export function apportion(total: MinorUnits, weights: readonly number[]): MinorUnits[] {
  const whole = sumOf(weights);
  if (whole === 0) return splitEqually(total, weights.length);
  // The product of two amounts is beyond what a number holds exactly.
  const parts = weights.map((weight) => Number((BigInt(total) * BigInt(weight)) / BigInt(whole)));
  let odd = total - sumOf(parts);
  return parts.map((part, index) => {
    const unit = weights[index] ? Math.sign(odd) : 0;
    odd -= unit;
    return part + unit;
  });
}

/** Equal shares that add up exactly; the first ones carry the odd units. */
export function splitEqually(total: MinorUnits, people: number): MinorUnits[] {
  const share = Math.floor(total / people);
  const odd = total - share * people;
  return Array.from({ length: people }, (_, index) => share + (index < odd ? 1 : 0));
}
