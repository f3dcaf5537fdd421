import { plusDays, todayIn } from '@gangway/shared/domain';
import { personFrom, pick, randomFrom, type Person } from './people';

const BOOKINGS_PER_DEPARTURE = 10;
const WEEKS_PAST = 104;
const WEEKS_TO_COME = 52;

const ROUTES = [
  { brand: 'AZ', route: 'Split to Dubrovnik', currency: 'EUR' },
  { brand: 'AZ', route: 'Saronic Islands', currency: 'EUR' },
  { brand: 'AZ', route: 'Split to Dubrovnik', currency: 'EUR' },
  { brand: 'KW', route: 'Hauraki Gulf Explorer', currency: 'NZD' },
];

const TODAY = todayIn('UTC', new Date());

export interface MadeBooking {
  reference: string;
  lead: Person;
  /** The row of the import file. */
  cells: Record<string, string | number>;
}

/** Booking `serial` of an operator who has taken `size` over three years, oldest first. */
export function madeBooking(serial: number, size: number): MadeBooking {
  const random = randomFrom(serial);
  const sailing = Math.floor(serial / BOOKINGS_PER_DEPARTURE);
  const elapsed = (sailing * BOOKINGS_PER_DEPARTURE) / size;
  const week = Math.floor(elapsed * (WEEKS_PAST + WEEKS_TO_COME)) - WEEKS_PAST;
  const trip = ROUTES[sailing % ROUTES.length]!;
  const reference = `${trip.brand}-${100_000 + serial}`;
  const lead = personFrom(random, serial);
  const passengers = pick([1, 2, 2, 2, 3, 4, 4, 5, 6, 8], random());
  const [total, deposit] = [passengers * 800, passengers * 200];
  const paidInFull = random() < (week < 6 ? 0.97 : 0.2);
  const cells = {
    reference,
    ...trip,
    start_date: plusDays(TODAY, week * 7),
    trip_duration: 7,
    boat: `Yacht ${sailing % 100}`,
    class: 'Classic 40',
    first_name: lead.firstName,
    last_name: lead.lastName,
    email: lead.email,
    passengers,
    total_cost: total,
    deposit_min: deposit,
    paid: paidInFull ? total : random() < 0.9 ? deposit : 0,
  };
  return { reference, lead, cells };
}

export function bookingsFile(
  size: number,
  change?: (serial: number) => MadeBooking['cells'],
): string {
  const lines = Array.from({ length: size }, (_, serial) =>
    Object.values({ ...madeBooking(serial, size).cells, ...change?.(serial) }).join(','),
  );
  return [Object.keys(madeBooking(0, size).cells).join(','), ...lines].join('\n');
}
