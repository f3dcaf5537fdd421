/** An amount as a whole number of its currency's smallest unit: cents, pence, yen. */
export type MinorUnits = number;

const CURRENCY_FACTS = {
  EUR: { symbol: '€', decimals: 2 },
  GBP: { symbol: '£', decimals: 2 },
  USD: { symbol: '$', decimals: 2 },
  AUD: { symbol: '$', decimals: 2 },
  NZD: { symbol: '$', decimals: 2 },
  CAD: { symbol: '$', decimals: 2 },
  ZAR: { symbol: 'R', decimals: 2 },
  JPY: { symbol: '¥', decimals: 0 },
  KRW: { symbol: '₩', decimals: 0 },
  PHP: { symbol: '₱', decimals: 2 },
  TWD: { symbol: '$', decimals: 2 },
  CNY: { symbol: '¥', decimals: 2 },
  INR: { symbol: '₹', decimals: 2 },
  THB: { symbol: '฿', decimals: 2 },
} as const;

export type Currency = keyof typeof CURRENCY_FACTS;

export const CURRENCIES = Object.keys(CURRENCY_FACTS) as [Currency, ...Currency[]];

/** Reads a currency code in any case. Older booking systems write the yen as `YPY`. */
export function parseCurrency(text: string): Currency | null {
  const code = text.trim().toUpperCase().replace(/^YPY$/, 'JPY');
  return CURRENCIES.find((currency) => currency === code) ?? null;
}

export function currencySymbol(currency: Currency): string {
  return CURRENCY_FACTS[currency].symbol;
}

export function currencyDecimals(currency: Currency): number {
  return CURRENCY_FACTS[currency].decimals;
}

export function toMajorUnits(amount: MinorUnits, currency: Currency): number {
  return amount / 10 ** currencyDecimals(currency);
}

export function toMinorUnits(amount: number, currency: Currency): MinorUnits {
  return Math.round(amount * 10 ** currencyDecimals(currency));
}

// By the number of decimals. Making one is slow, and an import formats amounts in every row.
const formatters: Intl.NumberFormat[] = [];

/** `€1,250.50`, or `$1,250.50 NZD` where several currencies share the symbol. */
export function formatMoney(amount: MinorUnits, currency: Currency): string {
  const { symbol, decimals } = CURRENCY_FACTS[currency];
  const formatter = (formatters[decimals] ??= new Intl.NumberFormat('en', {
    minimumFractionDigits: decimals,
  }));
  const digits = formatter.format(toMajorUnits(Math.abs(amount), currency));
  const shared = CURRENCIES.some((other) => other !== currency && currencySymbol(other) === symbol);
  return `${amount < 0 ? '−' : ''}${symbol}${digits}${shared ? ` ${currency}` : ''}`;
}

/** For amounts that need not be in the trip's currency: `€45.00 EUR`. */
export function formatMoneyWithCode(amount: MinorUnits, currency: Currency): string {
  const text = formatMoney(amount, currency);
  return text.endsWith(currency) ? text : `${text} ${currency}`;
}

/** Equal shares that add up exactly; the first ones carry the odd units. */
export function splitEqually(total: MinorUnits, people: number): MinorUnits[] {
  const share = Math.floor(total / people);
  return Array.from({ length: people }, (_, index) => share + (index < total % people ? 1 : 0));
}
