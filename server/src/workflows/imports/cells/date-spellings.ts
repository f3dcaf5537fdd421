import type { DateOrder } from '@gangway/shared/contract';
import { isPlainDate, type PlainDate } from '@gangway/shared/domain';
import { dateOfSerial } from '../sheets/number-formats';
import { isWeekday, monthNamed } from './month-names';

/** The day that a text means under each order; null where it is no day. */
export type DateReadings = Record<DateOrder, PlainDate | null> & { hasShortYear?: boolean };

const TIME =
  /(?:T|,? (?:at )?)\d{1,2}:\d{2}(?::\d{2}(?:[.,]\d+)?)? ?(?:[ap]\.?m\.?)? ?(?:Z|UTC|GMT|[+-]\d{2}(?::?\d{2})?)?$/i;
const FILLERS = [
  'st',
  'nd',
  'rd',
  'th',
  'er',
  'of',
  'de',
  'the',
  '年',
  '月',
  '日',
  '년',
  '월',
  '일',
];
const NO_DATE: DateReadings = { dmy: null, mdy: null };

function dayOf(year: string, month: string | number, day: string): PlainDate | null {
  const fullYear = year.length === 2 ? `20${year}` : year;
  const date = `${fullYear}-${`${month}`.padStart(2, '0')}-${day.padStart(2, '0')}`;
  return isPlainDate(date) ? date : null;
}

function certain(date: PlainDate | null, year = ''): DateReadings {
  return { dmy: date, mdy: date, hasShortYear: year.length === 2 };
}

function withMonthName(words: string[], [first = '', second = '']: string[]): DateReadings {
  const month = monthNamed(words.at(-1) ?? '');
  if (!month || !words.slice(0, -1).every(isWeekday)) return NO_DATE;
  const [year, day] = first.length === 4 ? [first, second] : [second, first];
  return certain(dayOf(year, month, day), year);
}

export function readingsOf(cell: string): DateReadings {
  // What a spreadsheet shows once a date has lost its format.
  if (/^\d{5}([.,]\d+)?$/.test(cell)) return certain(dateOfSerial(parseInt(cell)));
  const text = cell
    .normalize('NFKC')
    .replace(TIME, '')
    .replace(/^(\d{4})(\d{2})(\d{2})$/, '$1-$2-$3');
  const numbers = text.match(/\d+/g) ?? [];
  const words = (text.toLowerCase().match(/\p{L}+/gu) ?? []).filter((w) => !FILLERS.includes(w));

  if (numbers.length === 2) return withMonthName(words, numbers);
  if (numbers.length !== 3 || !words.every(isWeekday)) return NO_DATE;
  const [first = '', second = '', third = ''] = numbers;
  if (first.length === 4) return certain(dayOf(first, second, third));
  return {
    dmy: dayOf(third, second, first),
    mdy: dayOf(third, first, second),
    hasShortYear: third.length === 2,
  };
}
