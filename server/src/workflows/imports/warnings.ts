import {
  finishDate,
  formatDate,
  formatMoney,
  hasPassed,
  plusDays,
  type PlainDate,
} from '@gangway/shared/domain';
import type { BookingCells, Column } from './columns';
import type { Terms } from './terms';

const FAR_AHEAD_YEARS = 5;

export interface Warning {
  column: Column;
  cause: string;
}

interface Doubt {
  column: Column;
  holds: (terms: BookingCells, today: PlainDate) => boolean;
  cause: (terms: BookingCells) => string;
  /** A booking may well be made late, but a change should not make it late unseen. */
  isForChangesOnly?: boolean;
}

const day = (date?: PlainDate | null) => (date ? formatDate(date) : '');
const totalOf = (terms: Terms) => terms.total_cost + (terms.price_lines ?? 0);
const money = (terms: Terms, column: 'total_cost' | 'deposit_min' | 'paid') =>
  formatMoney(column === 'total_cost' ? totalOf(terms) : (terms[column] ?? 0), terms.currency);
const isAfter = (date?: PlainDate | null, other?: PlainDate | null) =>
  Boolean(date && other && date > other);
const lastDayOf = (terms: BookingCells) =>
  finishDate({ startDate: terms.start_date, durationDays: terms.trip_duration });

const DOUBTS: Doubt[] = [
  {
    column: 'start_date',
    holds: (terms, today) => hasPassed(terms.start_date, today),
    cause: (terms) =>
      `The trip is in the past: ${day(terms.start_date)} to ${day(lastDayOf(terms))}.`,
  },
  {
    column: 'start_date',
    holds: (terms, today) => terms.start_date > plusDays(today, FAR_AHEAD_YEARS * 365),
    cause: (terms) =>
      `The trip starts on ${day(terms.start_date)}, more than ${FAR_AHEAD_YEARS} years from now.`,
  },
  {
    column: 'deposit_min',
    holds: (terms) => (terms.deposit_min ?? 0) > totalOf(terms),
    cause: (terms) =>
      `The deposit of ${money(terms, 'deposit_min')} is more than the total of ${money(terms, 'total_cost')}.`,
  },
  {
    column: 'total_cost',
    holds: (terms) => (terms.paid ?? 0) > totalOf(terms),
    cause: (terms) =>
      `The ${money(terms, 'paid')} paid is more than the total of ${money(terms, 'total_cost')}.`,
  },
  {
    column: 'deposit_due',
    holds: (terms) => isAfter(terms.deposit_due, terms.start_date),
    cause: (terms) =>
      `The deposit is due on ${day(terms.deposit_due)}, after the trip starts on ${day(terms.start_date)}.`,
  },
  {
    column: 'deposit_due',
    holds: (terms) =>
      isAfter(terms.deposit_due, terms.due_date) && !isAfter(terms.deposit_due, terms.start_date),
    cause: (terms) =>
      `The deposit is due on ${day(terms.deposit_due)}, after the balance on ${day(terms.due_date)}.`,
  },
  {
    column: 'due_date',
    holds: (terms) => isAfter(terms.due_date, terms.start_date),
    cause: (terms) =>
      `The balance is due on ${day(terms.due_date)}, after the trip starts on ${day(terms.start_date)}.`,
  },
  {
    column: 'due_date',
    holds: (terms, today) => isAfter(today, terms.due_date) && (terms.paid ?? 0) < totalOf(terms),
    cause: (terms) => `The balance becomes late at once, as it is due on ${day(terms.due_date)}.`,
    isForChangesOnly: true,
  },
];

/**
 * What is allowed, but more likely a slip. What was so before is left out. Each warning is put into
 * words only when it is asked for, since a file of past seasons has one in every row.
 */
export function warningsOf(
  before: BookingCells | null,
  after: BookingCells,
  today: PlainDate,
): (() => Warning)[] {
  return DOUBTS.filter(({ holds, cause, isForChangesOnly }) => {
    if (!holds(after, today)) return false;
    if (!before) return !isForChangesOnly;
    return !holds(before, today) || (!isForChangesOnly && cause(before) !== cause(after));
  }).map(({ column, cause }) => () => ({ column, cause: cause(after) }));
}
