import type { Currency } from './currencies';
import { hasPassed, plusDays, type PlainDate } from './dates';
import type { MinorUnits } from './money';
import { fullName, type Passenger } from './passenger';

/** An optional extra as one departure offers it. */
export interface Extra {
  id: number;
  /** Names this extra on this departure. */
  dateId: number;
  name: string;
  description: string;
  pictureUrl?: string | null;
  price: MinorUnits;
  currency: Currency;
  capacity: number;
  /** Seats that are sold, or held by anyone but the viewer. */
  booked: number;
  /** The part of `booked` that is not paid for yet, and may come free. */
  held?: number;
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
  /** Says that `firstName` is empty on purpose. */
  singleName?: boolean;
}

type Named = Pick<Passenger, 'firstName' | 'lastName'>;

function nameKey(person: Named): string {
  return fullName(person)
    .normalize('NFKD')
    .replace(/[\p{M}\p{P}\s]/gu, '')
    .toLowerCase();
}

/** Those of `others` who have this person's name, whatever its case, accents and punctuation. */
export function namesakesOf<Other extends Named>(person: Named, others: readonly Other[]): Other[] {
  const key = nameKey(person);
  return key ? others.filter((other) => nameKey(other) === key) : [];
}

/** The passengers whose whole name is known, which may be a single one. */
export function namedPassengers(passengers: readonly Passenger[]): Passenger[] {
  return passengers.filter(
    ({ firstName, lastName, missingFields }) =>
      lastName && (firstName || !missingFields.includes('firstName')),
  );
}

export function seatsLeft({ capacity, booked }: Pick<Extra, 'capacity' | 'booked'>): number {
  return Math.max(0, capacity - booked);
}

/** Seats that would be left if nobody who holds one paid for it, beyond those that are left now. */
export function seatsThatMayComeFree(extra: Pick<Extra, 'capacity' | 'booked' | 'held'>): number {
  const { capacity, booked, held = 0 } = extra;
  return seatsLeft({ capacity, booked: booked - held }) - seatsLeft(extra);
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

export function ticketNumber(seat: { id: number }): string {
  return String(seat.id).padStart(6, '0');
}
