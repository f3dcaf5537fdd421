/** Those that every release has known, and the only ones that are written with a symbol. */
const SYMBOLS = {
  EUR: '€',
  GBP: '£',
  USD: '$',
  AUD: '$',
  NZD: '$',
  CAD: '$',
  ZAR: 'R',
  JPY: '¥',
  KRW: '₩',
  PHP: '₱',
  TWD: '$',
  CNY: '¥',
  INR: '₹',
  THB: '฿',
} as const;

/** The rest of what Stripe takes with two decimals or none. */
// prettier-ignore
const OTHERS = [
  'AED', 'AFN', 'ALL', 'AMD', 'ANG', 'AOA', 'ARS', 'AWG', 'AZN', 'BAM', 'BBD', 'BDT', 'BIF',
  'BMD', 'BND', 'BOB', 'BRL', 'BSD', 'BWP', 'BYN', 'BZD', 'CDF', 'CHF', 'CLP', 'COP', 'CRC',
  'CVE', 'CZK', 'DJF', 'DKK', 'DOP', 'DZD', 'EGP', 'ETB', 'FJD', 'FKP', 'GEL', 'GIP', 'GMD',
  'GNF', 'GTQ', 'GYD', 'HKD', 'HNL', 'HTG', 'HUF', 'IDR', 'ILS', 'ISK', 'JMD', 'KES', 'KGS',
  'KHR', 'KMF', 'KYD', 'KZT', 'LAK', 'LBP', 'LKR', 'LRD', 'LSL', 'MAD', 'MDL', 'MGA', 'MKD',
  'MMK', 'MNT', 'MOP', 'MUR', 'MVR', 'MWK', 'MXN', 'MYR', 'MZN', 'NAD', 'NGN', 'NIO', 'NOK',
  'NPR', 'PAB', 'PEN', 'PGK', 'PKR', 'PLN', 'PYG', 'QAR', 'RON', 'RSD', 'RUB', 'RWF', 'SAR',
  'SBD', 'SCR', 'SEK', 'SGD', 'SHP', 'SLE', 'SOS', 'SRD', 'STD', 'SZL', 'TJS', 'TOP', 'TRY',
  'TTD', 'TZS', 'UAH', 'UGX', 'UYU', 'UZS', 'VND', 'VUV', 'WST', 'XAF', 'XCD', 'XCG', 'XOF',
  'XPF', 'YER', 'ZMW',
] as const;

const WITHOUT_DECIMALS = 'BIF CLP DJF GNF ISK JPY KMF KRW MGA PYG RWF UGX VND VUV XAF XOF XPF';

export type Currency = keyof typeof SYMBOLS | (typeof OTHERS)[number];

/** What a release knows if it does not say. It throws on any other. */
export const FIRST_CURRENCIES = Object.keys(SYMBOLS) as [Currency, ...Currency[]];

// By a pure call, so that a page that only shows amounts does not carry the list.
export const CURRENCIES: [Currency, ...Currency[]] = /* @__PURE__ */ allCurrencies();

function allCurrencies(): [Currency, ...Currency[]] {
  return [...FIRST_CURRENCIES, ...OTHERS];
}

/** Reads a currency code in any case. Older booking systems write the yen as `YPY`. */
export function parseCurrency(text: string): Currency | null {
  const code = text.trim().toUpperCase().replace(/^YPY$/, 'JPY');
  return CURRENCIES.find((currency) => currency === code) ?? null;
}

/** Its code, if it has no symbol here. */
export function currencySymbol(currency: Currency): string {
  return (SYMBOLS as Record<string, string>)[currency] ?? currency;
}

export function currencyDecimals(currency: Currency): number {
  return WITHOUT_DECIMALS.includes(currency) ? 0 : 2;
}
