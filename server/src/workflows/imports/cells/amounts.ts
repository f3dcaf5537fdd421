import {
  CURRENCIES,
  currencyDecimals,
  decimalMarkOf,
  isSignOf,
  parseAmount,
  splitAmount,
  toMinorUnits,
  type Currency,
  type DecimalMark,
  type MinorUnits,
} from '@gangway/shared/domain';
import type { Cell } from '../sheets/sheet';
import { faultOf, type Fault } from './fault';

/** What a file's amounts show about how it writes them. */
export interface AmountNotation {
  marks: Set<DecimalMark>;
  hasThreeDecimals: boolean;
}

const MAX_AMOUNT = 10 ** 12;
const EITHER_WAY = /^[1-9]\d{0,2}([.,])\d{3}$/;
/** A binary fraction printed in full, such as 396.09999999999997. */
const FLOAT_NOISE = /^\d+[.,]\d{10,}$/;
const EXPONENT = /^\d(?:[.,](\d+))?e\+?(\d+)$/i;

export function noteAmount(notation: AmountNotation, cell: Cell): void {
  if (typeof cell !== 'string' || !/[.,]/.test(cell)) return;
  const { figure } = splitAmount(cell);
  const mark = decimalMarkOf(figure);
  if (mark) notation.marks.add(mark);
  if (mark && figure.at(-4) === mark) notation.hasThreeDecimals = true;
}

function tooManyDecimals(cell: Cell, currency: Currency): Fault {
  return faultOf(
    cell,
    `has more decimals than ${currency}, which has ${currencyDecimals(currency)}.`,
  );
}

function readNumber(cell: Cell, value: number, currency: Currency): MinorUnits | Fault {
  if (value < 0) return faultOf(cell, 'is negative.');
  const amount = toMinorUnits(value, currency);
  const lost = Math.abs(value * 10 ** currencyDecimals(currency) - amount);
  return lost < 0.001 ? amount : tooManyDecimals(cell, currency);
}

/**
 * `1.250` is a thousand and more in a file with decimal commas. It is one and a quarter only in
 * a file that writes three decimals elsewhere: among `400.00` it is more likely a slip.
 */
function markFor(figure: string, { marks, hasThreeDecimals }: AmountNotation) {
  const [mark] = marks;
  const wouldBeDecimal = EITHER_WAY.exec(figure)?.[1] === mark;
  return marks.size === 1 && (!wouldBeDecimal || hasThreeDecimals) ? mark : undefined;
}

function readText(cell: string, currency: Currency, notation: AmountNotation): MinorUnits | Fault {
  const { figure, signs } = splitAmount(cell);
  const foreign = signs.find((sign) => !isSignOf(currency, sign));
  if (foreign) {
    const isCurrency = /\p{Sc}/u.test(foreign) || CURRENCIES.some((any) => isSignOf(any, foreign));
    const predicate = isCurrency ? `is not in ${currency}, the row's currency.` : null;
    return faultOf(cell, predicate ?? 'is not an amount.');
  }
  if (/^[-−(].*\d|\d-$/.test(figure)) return faultOf(cell, 'is negative.');
  if (FLOAT_NOISE.test(figure)) return readNumber(cell, Number(figure.replace(',', '.')), currency);

  const [, digits = '', exponent] = EXPONENT.exec(figure) ?? [];
  if (exponent) {
    // A narrow column shows 1,234,567 as 1.23E+06, and Excel saves what it shows.
    if (digits.length < Number(exponent))
      return faultOf(cell, 'may have lost digits. Write it in full.');
    return readNumber(cell, Number(figure.replace(',', '.')), currency);
  }

  const mark = markFor(figure, notation);
  // parseAmount would take the zeros of ¥500.000 for thousands, whatever the mark.
  const isPadded = mark && EITHER_WAY.exec(figure)?.[1] === mark;
  const reading = parseAmount(isPadded ? `${figure}0` : figure, currency, mark);
  if (reading.ok) return reading.amount;
  if (reading.problem === 'too-many-decimals') return tooManyDecimals(cell, currency);
  if (reading.problem === 'unreadable') return faultOf(cell, 'is not an amount.');
  const plain = figure.replace(/\D/g, '');
  return faultOf(cell, `could be thousands or decimals. Write ${plain}, or use two decimals.`);
}

export function readAmount(
  cell: Cell,
  currency: Currency,
  notation: AmountNotation,
): MinorUnits | Fault {
  if (typeof cell !== 'string' && typeof cell !== 'number') {
    return faultOf(cell, 'is not an amount.');
  }
  const amount =
    typeof cell === 'number'
      ? readNumber(cell, cell, currency)
      : readText(cell, currency, notation);
  return typeof amount === 'number' && amount > MAX_AMOUNT
    ? faultOf(cell, 'is too large.')
    : amount;
}
