import { currentLanguage } from './words';

/** A calendar day as `YYYY-MM-DD`, in no time zone. Two of them compare correctly as strings. */
export type PlainDate = string;

export const DATE_FORMATS = {
  long: 'EEEE d MMMM y',
  medium: 'd MMMM yyyy',
  short: 'd MMM yyyy',
  wire: 'yyyy-MM-dd',
} as const;

export function isPlainDate(text: string): boolean {
  return (
    /^[1-9]\d{3}-\d{2}-\d{2}$/.test(text) && new Date(text).toJSON()?.startsWith(text) === true
  );
}

const [FIRST_YEAR, LAST_YEAR] = [1990, 2099];

export const BOOKING_YEARS = `between ${FIRST_YEAR} and ${LAST_YEAR}`;

/** A booking's date in any other year is a slip of the hand. */
export function isInBookingYears(date: PlainDate): boolean {
  const year = parseInt(date);
  return year >= FIRST_YEAR && year <= LAST_YEAR;
}

const DATE_PARTS = {
  long: { weekday: 'long', month: 'long' },
  medium: { month: 'long' },
  short: { month: 'short' },
} as const;

const dateFormatters: Record<string, Intl.DateTimeFormat> = {};

export function formatDate(date: PlainDate, style: keyof typeof DATE_FORMATS = 'medium'): string {
  const day = new Date(date);
  if (style === 'wire') return day.toISOString().slice(0, 10);
  const language = currentLanguage();
  const options = {
    ...DATE_PARTS[style],
    day: 'numeric',
    year: 'numeric',
    timeZone: 'UTC',
  } as const;
  const formatter = (dateFormatters[language + style] ??= new Intl.DateTimeFormat(
    language,
    options,
  ));
  if (language !== 'en') return formatter.format(day);
  // Browsers differ over British English's commas and "Sept", so the order is ours.
  const parts = formatter.formatToParts(day);
  return ['weekday', 'day', 'month', 'year']
    .flatMap((name) => parts.find(({ type }) => type === name)?.value ?? [])
    .join(' ');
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
