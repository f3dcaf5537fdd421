import { format, isValid, parseISO } from 'date-fns';

/** A calendar day as `YYYY-MM-DD`, in no time zone. Two of them compare correctly as strings. */
export type PlainDate = string;

export const DATE_FORMATS = {
  long: 'EEEE d MMMM y',
  medium: 'd MMMM yyyy',
  short: 'd MMM yyyy',
  wire: 'yyyy-MM-dd',
} as const;

export function isPlainDate(text: string): boolean {
  return /^[1-9]\d{3}-\d{2}-\d{2}$/.test(text) && isValid(parseISO(text));
}

const [FIRST_YEAR, LAST_YEAR] = [1990, 2099];

export const BOOKING_YEARS = `between ${FIRST_YEAR} and ${LAST_YEAR}`;

/** A booking's date in any other year is a slip of the hand. */
export function isInBookingYears(date: PlainDate): boolean {
  const year = parseInt(date);
  return year >= FIRST_YEAR && year <= LAST_YEAR;
}

export function formatDate(date: PlainDate, style: keyof typeof DATE_FORMATS = 'medium'): string {
  return format(parseISO(date), DATE_FORMATS[style]);
}

const DAY_MS = 86_400_000;

/** A plain date parses as midnight UTC, where every day has the same length. */
export function plusDays(date: PlainDate, days: number): PlainDate {
  return new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);
}

// Making a formatter is slow, and so is using one. The day cannot change within a second.
const calendars = new Map<
  string,
  { formatter: Intl.DateTimeFormat; second: number; day: PlainDate }
>();

/** The day that it is in a time zone at a given instant. */
export function todayIn(timeZone: string, now: Date): PlainDate {
  const second = Math.floor(now.getTime() / 1000);
  const last = calendars.get(timeZone);
  if (last?.second === second) return last.day;

  const formatter =
    last?.formatter ??
    new Intl.DateTimeFormat('en', { timeZone, year: 'numeric', month: '2-digit', day: '2-digit' });
  const parts = Object.fromEntries(formatter.formatToParts(now).map((p) => [p.type, p.value]));
  const day = `${parts.year}-${parts.month}-${parts.day}`;
  calendars.set(timeZone, { formatter, second, day });
  return day;
}

/** A due date is met on the day itself, and missed once that day has ended. */
export function hasPassed(date: PlainDate, today: PlainDate): boolean {
  return date < today;
}
