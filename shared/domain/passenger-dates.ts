import { addMonths, format, getDaysInMonth, parseISO } from 'date-fns';
import { EARLIEST_BIRTH_YEAR, PASSPORT_VALIDITY_MONTHS } from './constants';
import { DATE_FORMATS, isPlainDate, type PlainDate } from './dates';
import type { DocumentType } from './passenger';

const A_LEAP_YEAR = 2000;

/** How many days the list offers for a month (1 to 12), whatever the year: 29 for February. */
export function daysOfferedIn(month: number): number {
  return getDaysInMonth(new Date(A_LEAP_YEAR, month - 1));
}

/** From this year down to the earliest. */
export function birthYears(today: PlainDate): number[] {
  const thisYear = Number(today.slice(0, 4));
  return Array.from({ length: thisYear - EARLIEST_BIRTH_YEAR + 1 }, (_, age) => thisYear - age);
}

export function isPossibleBirthDate(date: string, today: PlainDate): boolean {
  return isPlainDate(date) && date >= `${EARLIEST_BIRTH_YEAR}-01-01` && date <= today;
}

/** Many countries turn away a passport that runs out soon after the visit. A card need only last it. */
export function passportExpiresTooSoon(
  expiry: PlainDate,
  tripEnd: PlainDate,
  documentType?: DocumentType,
): boolean {
  if (documentType === 'id_card') return expiry < tripEnd;
  // Compared as days: where summer time starts at midnight, a day's first instant is 01:00.
  return expiry < format(addMonths(parseISO(tripEnd), PASSPORT_VALIDITY_MONTHS), DATE_FORMATS.wire);
}
