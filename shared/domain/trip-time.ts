import { finishDate, type Booking } from './booking';
import { todayIn, type PlainDate } from './dates';

const DAY_MS = 86_400_000;
const LAST_WEEK_DAYS = 7;

export function tripTimeZone({ route, brand }: Booking): string {
  return route.timeZone ?? brand.timeZone;
}

export function daysBetween(from: PlainDate, to: PlainDate): number {
  return (Date.parse(to) - Date.parse(from)) / DAY_MS;
}

export interface TripTime {
  stage: 'cancelled' | 'on-hold' | 'before' | 'last-week' | 'under-way' | 'after';
  /** By the calendar where the trip is. */
  today: PlainDate;
  /** 0 on the day of departure, and below it afterwards. */
  daysToGo: number;
}

export function tripTime(booking: Booking, now: Date): TripTime {
  const today = todayIn(tripTimeZone(booking), now);
  const daysToGo = daysBetween(today, booking.departure.startDate);
  const at = (stage: TripTime['stage']) => ({ stage, today, daysToGo });
  if (booking.isCancelled) return at('cancelled');
  if (booking.isOnHold) return at('on-hold');
  if (daysToGo >= 0) return at(daysToGo > LAST_WEEK_DAYS ? 'before' : 'last-week');
  return at(today <= finishDate(booking.departure) ? 'under-way' : 'after');
}
