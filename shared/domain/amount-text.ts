import { currencyDecimals, currencySymbol, parseCurrency, type Currency } from './currencies';
import type { MinorUnits } from './money';

export type DecimalMark = '.' | ',';

export type AmountReading =
  | { ok: true; amount: MinorUnits }
  | { ok: false; problem: 'unreadable' | 'ambiguous' | 'too-many-decimals' };

/** Digits in groups of three, or of two then three as India writes them, under one separator. */
const GROUPED = /^[1-9]\d{0,2}(?:([.,' ])\d{3}(?:\1\d{3})*|(?:,\d{2})+,\d{3})$/;

function withPlainSeparators(text: string): string {
  return text.trim().replace(/\s/g, ' ').replace(/’/g, "'");
}

function readWith(text: string, mark: DecimalMark): { whole: string; fraction: string } | null {
  const [whole = '', fraction = '', ...rest] = text.split(mark);
  const wellFormed = (/^\d*$/.test(whole) || GROUPED.test(whole)) && /^\d*$/.test(fraction);
  if (rest.length > 0 || !wellFormed || whole + fraction === '') return null;
  return { whole: whole.replace(/\D/g, ''), fraction: fraction.replace(/0+$/, '') };
}

/**
 * Reads an unsigned amount as people write it: `1,250.50`, `1.250,50`, `1 250,5`.
 * `1,250` can be read two ways, so it needs `decimalMark` unless the currency has no decimals.
 */
export function parseAmount(
  input: string,
  currency: Currency,
  decimalMark?: DecimalMark,
): AmountReading {
  const text = withPlainSeparators(input);
  const decimals = currencyDecimals(currency);
  const withPoint = readWith(text, '.');
  const withComma = readWith(text, ',');
  let reading = withPoint ?? withComma;

  if (withPoint && withComma && withPoint.whole !== withComma.whole) {
    const mark = decimals === 0 ? (text.includes('.') ? ',' : '.') : decimalMark;
    if (!mark) return { ok: false, problem: 'ambiguous' };
    reading = mark === '.' ? withPoint : withComma;
  }
  if (!reading) return { ok: false, problem: 'unreadable' };
  if (reading.fraction.length > decimals) return { ok: false, problem: 'too-many-decimals' };

  const amount = Number(reading.whole + reading.fraction.padEnd(decimals, '0'));
  return Number.isSafeInteger(amount) ? { ok: true, amount } : { ok: false, problem: 'unreadable' };
}

/** The decimal mark that an amount proves its writer to use: none for `1250` or `1,250`. */
export function decimalMarkOf(input: string): DecimalMark | null {
  const text = withPlainSeparators(input);
  const [withPoint, withComma] = [readWith(text, '.'), readWith(text, ',')];
  if (Boolean(withPoint) === Boolean(withComma)) return null;
  return withPoint ? '.' : ',';
}

/** Other ways to write a currency, besides its code and its symbol. */
const CURRENCY_SIGNS: Partial<Record<Currency, string[]>> = {
  EUR: ['EURO', 'EUROS'],
  USD: ['US$', '$US'],
  AUD: ['A$', 'AU$', '$A', '$AU'],
  NZD: ['NZ$', '$NZ'],
  CAD: ['C$', 'CA$', 'CAN$', '$CA'],
  JPY: ['JP¥', '円', 'YEN'],
  KRW: ['원'],
  TWD: ['NT$', '元'],
  CNY: ['CN¥', 'RMB', '元'],
  INR: ['RS'],
  THB: ['BAHT'],
  CHF: ['FR', 'SFR'],
  SEK: ['KR'],
  NOK: ['KR'],
  DKK: ['KR'],
  ISK: ['KR'],
  PLN: ['ZŁ'],
  CZK: ['KČ'],
  HUF: ['FT'],
  RON: ['LEI'],
  TRY: ['₺'],
  ILS: ['₪'],
  BRL: ['R$'],
  HKD: ['$', 'HK$'],
  SGD: ['$', 'S$'],
  MXN: ['$', 'MX$'],
};

export function isSignOf(currency: Currency, sign: string): boolean {
  const text = sign.normalize('NFKC').toUpperCase().replace(/\.$/, '');
  const symbol = currencySymbol(currency);
  const signs = [symbol, currency + symbol, symbol + currency, ...(CURRENCY_SIGNS[currency] ?? [])];
  return parseCurrency(text) === currency || signs.includes(text);
}

/** Parts `$1,250.50 NZD` into its figure and the signs or words on either side of it. */
export function splitAmount(text: string): { figure: string; signs: string[] } {
  const before = /^(?:(?:\p{Sc}*\p{L}+\.|[\p{L}\p{Sc}]+)\s*){0,2}/u.exec(text)?.[0] ?? '';
  const rest = text.slice(before.length);
  const after = /(?:\s?[\p{L}\p{Sc}]{1,6}){0,2}$/u.exec(rest)?.[0] ?? '';
  return {
    // `990,-` is a round amount.
    figure: rest
      .slice(0, rest.length - after.length)
      .trim()
      .replace(/(\d[.,])\p{Pd}{1,2}$/u, (_, whole: string) => `${whole}00`),
    signs: `${before} ${after}`.split(/\s+/).filter(Boolean),
  };
}
