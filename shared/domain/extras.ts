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
  booked: number;
  date: PlainDate;
  /** `HH:mm`, local to the trip; null for all day. */
  time: string | null;
  isClosed: boolean;
  purchases: { id: number; firstName: string; lastName: string }[];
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
