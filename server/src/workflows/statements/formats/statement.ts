import { KNOWN_CURRENCY, limits } from '@gangway/shared/contract';
import {
  currencyDecimals,
  figure,
  formatMoney,
  isPlainDate,
  parseCurrency,
  type Currency,
  type MinorUnits,
  type PlainDate,
} from '@gangway/shared/domain';
import type { Refusal } from '../../../foundation/http/refusal';
import { quote } from '../../imports/cells/fault';
import { overLimit, unreadableFile } from '../../imports/refusals';

/** One booked movement of money. */
export interface Movement {
  account: string;
  /** The bank's own, which may repeat or be empty. */
  id: string;
  date: PlainDate;
  /** Below zero for money going out. */
  amount: MinorUnits;
  currency: Currency;
  sender: string;
  /** Its fields are parted by ` · `, and its lines by a line break, which may be in the middle of a word. */
  text: string;
  /** It takes back an earlier movement. */
  isReversal: boolean;
  /** Why it can be no sure match, whatever it names. */
  doubt?: string;
}

export interface Statement {
  format: string;
  movements: Movement[];
  warnings: string[];
}

const MAX_TEXT = 2000;
const MAX_AMOUNT = 10 ** 12;

export function checkLineCount(count: number): void {
  if (count > limits.statementLines)
    throw overLimit('The statement', `${figure(limits.statementLines)} lines`);
}

/** `where` starts the message, as in "Line 12". */
export function unreadableAt(where: string, cause: string): Refusal {
  return unreadableFile(`Nothing was recorded. ${where}: ${cause}`);
}

export function requireCurrency(text: string, where: string): Currency {
  const currency = parseCurrency(text);
  if (currency) return currency;
  throw unreadableAt(
    where,
    text ? `${quote(text)} is not ${KNOWN_CURRENCY}.` : 'it has no currency.',
  );
}

/** A figure as programs write it, with a point or a comma before any decimals and no other mark. */
export function requireFigure(text: string, currency: Currency, where: string): MinorUnits {
  const [, sign, whole = '', fraction = ''] =
    /^([+-]?)(\d*)(?:[.,](\d*))?$/.exec(text.trim()) ?? [];
  const decimals = currencyDecimals(currency);
  const amount = Number(whole + fraction.slice(0, decimals).padEnd(decimals, '0'));
  if (whole + fraction === '' || /[1-9]/.test(fraction.slice(decimals)) || amount > MAX_AMOUNT) {
    throw unreadableAt(where, `${quote(text)} is not an amount in ${currency}.`);
  }
  return sign === '-' ? -amount : amount;
}

/** The day at the start of `2028-01-31T09:00` or `20280131090000`. */
export function requireDay(text: string, where: string): PlainDate {
  const date = text.trim().replace(/^(\d{4})-?(\d{2})-?(\d{2}).*$/s, '$1-$2-$3');
  if (!isPlainDate(date)) throw unreadableAt(where, `${quote(text)} is not a date.`);
  return date;
}

/** Each field is a list of lines. */
export function textOfFields(...fields: string[][]): string {
  const texts = fields.map((lines) =>
    lines
      .map((line) => line.slice(0, MAX_TEXT).replace(/[\s\p{Cc}]+/gu, ' '))
      .filter(Boolean)
      .join('\n')
      .trim(),
  );
  return [...new Set(texts)]
    .filter(Boolean)
    .join(' · ')
    .slice(0, MAX_TEXT)
    .toWellFormed()
    .normalize();
}

export function balanceWarning(name: string, gap: MinorUnits, currency: Currency): string[] {
  return gap === 0
    ? []
    : [
        `The balances of ${name} differ from its lines by ${formatMoney(Math.abs(gap), currency)}, so some may be missing.`,
      ];
}
