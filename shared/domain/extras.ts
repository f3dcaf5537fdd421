import { hasPassed, plusDays, type PlainDate } from './dates';
import type { Currency, MinorUnits } from './money';

/** An optional extra as one departure offers it. */
export interface Extra {
  id: number;
  /** Names this extra on this departure. */
  dateId: number;
  name: string;
  description: string;
  price: MinorUnits;
  currency: Currency;
  capacity: number;
  /** Seats that are sold, or held by anyone but the viewer. */
  booked: number;
  date: PlainDate;
  /** `HH:mm`, local to the trip; null for all day. */
  time: string | null;
  isClosed: boolean;
  purchases: { id: number; firstName: string; lastName: string }[];
}

export interface SeatHolder {
  firstName: string;
  lastName: string;
  passengerId?: number | null;
}

export function seatsLeft({ capacity, booked }: Pick<Extra, 'capacity' | 'booked'>): number {
  return Math.max(0, capacity - booked);
}

/** What an extra's card offers: a first purchase, more seats, or the reason for neither. */
export function extraState(extra: Extra): 'book' | 'buy-more' | 'sold-out' | 'closed' {
  if (extra.isClosed) return 'closed';
  if (seatsLeft(extra) === 0) return 'sold-out';
  return extra.purchases.length > 0 ? 'buy-more' : 'book';
}

export function extraTotal(price: MinorUnits, people: number): MinorUnits {
  return price * people;
}

/** Extras sell until the end of the day that lies `closeDays` before departure. */
export function extrasAreClosed(
  startDate: PlainDate,
  closeDays: number,
  today: PlainDate,
): boolean {
  return hasPassed(plusDays(startDate, -closeDays), today);
}
