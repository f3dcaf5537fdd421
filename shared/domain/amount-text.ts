import { currencyDecimals, type Currency, type MinorUnits } from './money';

export type DecimalMark = '.' | ',';

export type AmountReading =
  | { ok: true; amount: MinorUnits }
  | { ok: false; problem: 'unreadable' | 'ambiguous' | 'too-many-decimals' };

/** Digits in groups of three, or of two then three as India writes them, under one separator. */
const GROUPED = /^[1-9]\d{0,2}(?:([.,' ])\d{3}(?:\1\d{3})*|(?:,\d{2})+,\d{3})$/;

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
  const text = input.trim().replace(/\s/g, ' ').replace(/’/g, "'");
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
