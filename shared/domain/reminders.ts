import { unmetInstalments, type Account, type Instalment } from './account';
import { instalmentDue, isGoingAhead, type Booking } from './booking';
import { plusDays, todayIn, type PlainDate } from './dates';
import { isComplete, type Passenger } from './passenger';
import { awaitsViewer, owesTerms } from './terms';

/** Most pressing first, since a guest gets at most one a day about a booking. */
export const REMINDER_SLUGS = [
  'week-predeparture',
  'deposit-reminder',
  'payment-reminder',
  'details-missing',
  'passenger-details-missing',
  'predeparture',
] as const;

export type ReminderSlug = (typeof REMINDER_SLUGS)[number];

/** `instalmentDue` is the day of `instalmentToChase`, and so the balance's own unless that is split. */
export type Milestone = 'depositDue' | 'instalmentDue' | 'balanceDue' | 'departure';

export interface Reminder {
  /** Its first day. There is one reminder for each date that this milestone is given. */
  from: { daysBefore: number; milestone: Milestone };
  /** Its last day. After that it is stale, and a later mail says the same. */
  until: { daysBefore: number; milestone: Milestone };
  readers: 'lead' | 'invited' | 'everyone';
  /** What must still be outstanding for it to go. */
  chases: 'deposit' | 'balance' | 'any-details' | 'own-details' | null;
}

export const PAYMENT_NOTICE_DAYS = 7;

const before = (milestone: Milestone, daysBefore: number) => ({ milestone, daysBefore });

export const REMINDERS: Record<ReminderSlug, Reminder> = {
  'deposit-reminder': {
    from: before('depositDue', 3),
    until: before('balanceDue', 0),
    readers: 'lead',
    chases: 'deposit',
  },
  'payment-reminder': {
    from: before('instalmentDue', PAYMENT_NOTICE_DAYS),
    until: before('departure', 1),
    readers: 'lead',
    chases: 'balance',
  },
  'details-missing': {
    from: before('departure', 28),
    until: before('departure', 8),
    readers: 'lead',
    chases: 'any-details',
  },
  'passenger-details-missing': {
    from: before('departure', 28),
    until: before('departure', 8),
    readers: 'invited',
    chases: 'own-details',
  },
  predeparture: {
    from: before('departure', 14),
    until: before('departure', 8),
    readers: 'everyone',
    chases: null,
  },
  'week-predeparture': {
    from: before('departure', 7),
    until: before('departure', 1),
    readers: 'everyone',
    chases: null,
  },
};

const CIVIL_HOURS = { from: 9, until: 18 };

export function isCivilHour(timeZone: string, now: Date): boolean {
  const clock = new Intl.DateTimeFormat('en', { timeZone, hour: 'numeric', hourCycle: 'h23' });
  const hour = Number(clock.format(now));
  return hour >= CIVIL_HOURS.from && hour < CIVIL_HOURS.until;
}

/** A reminder is in season when its `from` milestone is not after the one, nor its `until` before the other. */
export function reminderBounds(
  { from, until }: Reminder,
  today: PlainDate,
): { latestFrom: PlainDate; earliestUntil: PlainDate } {
  return {
    latestFrom: plusDays(today, from.daysBefore),
    earliestUntil: plusDays(today, until.daysBefore),
  };
}

/** The latest unmet one that is due within the week, so that one in arrears does not silence the rest. */
export function instalmentToChase(account: Account, today: PlainDate): Instalment | undefined {
  const reach = plusDays(today, PAYMENT_NOTICE_DAYS);
  return unmetInstalments(account)
    .filter(({ due }) => due <= reach)
    .at(-1);
}

/** Whether a reminder that was scheduled about a date is still on time, and the date still stands. */
export function isReminderTimely(
  slug: ReminderSlug,
  { account, departure, brand }: Booking,
  about: PlainDate,
  now: Date,
): boolean {
  const reminder = REMINDERS[slug];
  const today = todayIn(brand.timeZone, now);
  const instalmentDue = instalmentToChase(account, today)?.due ?? account.balanceDue;
  const dates = { ...account, instalmentDue, departure: departure.startDate };
  const { earliestUntil } = reminderBounds(reminder, today);
  return (
    dates[reminder.from.milestone] === about && dates[reminder.until.milestone] >= earliestUntil
  );
}

export function needsChasing(place: Passenger): boolean {
  return !isComplete(place) || owesTerms(place);
}

/** Whether what a reminder says is true for the guest who sees this booking. */
export function isReminderOwed(slug: ReminderSlug, booking: Booking, now: Date): boolean {
  const hasSailed = booking.departure.startDate <= todayIn(booking.brand.timeZone, now);
  if (!isGoingAhead(booking) || hasSailed) return false;

  switch (REMINDERS[slug].chases) {
    case 'deposit':
      return instalmentDue(booking)?.kind === 'deposit';
    case 'balance':
      return instalmentDue(booking) !== null;
    case 'any-details':
      return booking.passengers.some(needsChasing);
    case 'own-details':
      return booking.passengers.some(
        (place) => (place.isViewer && !isComplete(place)) || awaitsViewer(place),
      );
    case null:
      return true;
  }
}
