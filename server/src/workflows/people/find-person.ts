import type { FoundPerson, PersonQuery } from '@gangway/shared/contract';
import {
  formatDate,
  fullName,
  hasPassed,
  holdsPersonalDetails,
  todayIn,
} from '@gangway/shared/domain';
import { and, asc, eq, isNull, or } from 'drizzle-orm';
import type { Database } from '../../foundation/database/connection';
import { notFound, Refusal } from '../../foundation/http/refusal';
import { users, type User } from '../../records/accounts/tables';
import { findUserByEmail } from '../../records/accounts/users';
import { bookings, type StoredBooking } from '../../records/bookings/tables';
import { requireDeparture, type Sailing } from '../../records/departures/find-departures';
import { passengers, removals, type PassengerRow } from '../../records/passengers/tables';
import { paymentAttempts, type Attempt } from '../../records/payments/tables';

export interface Stay {
  place: PassengerRow;
  booking: StoredBooking;
  sailing: Sailing;
}

/** One human being, wherever the portal holds them. */
export interface Person {
  email: string | null;
  user: User | undefined;
  stays: Stay[];
  /** Their card payments, as a guest or by a link. */
  attempts: Attempt[];
}

async function identify(db: Database, query: PersonQuery) {
  if ('email' in query) return { email: query.email, placeId: 0 };
  const [place] = await db.select().from(passengers).where(eq(passengers.id, query.passengerId));
  const [user] = place?.userId
    ? await db.select().from(users).where(eq(users.id, place.userId))
    : [];
  // A place's own email is only what somebody typed, and may be a parent's.
  return {
    email: user?.email ?? null,
    placeId: place && (fullName(place) || holdsPersonalDetails(place)) ? place.id : 0,
  };
}

export async function findPerson(db: Database, query: PersonQuery): Promise<Person> {
  const { email, placeId } = await identify(db, query);
  const user = email ? await findUserByEmail(db, email) : undefined;
  if (user && user.role !== 'guest')
    throw new Refusal(
      409,
      'NOT_A_GUEST',
      `${email} is on the staff. They can be disabled, and their name stays in the log.`,
    );
  const places = await db
    .select({ place: passengers, booking: bookings })
    .from(passengers)
    .innerJoin(bookings, eq(bookings.id, passengers.bookingId))
    .where(
      or(
        eq(passengers.id, placeId),
        user && eq(passengers.userId, user.id),
        email
          ? and(
              isNull(passengers.userId),
              or(eq(passengers.email, email), eq(passengers.invitedEmail, email)),
            )
          : undefined,
      ),
    )
    .orderBy(asc(passengers.id));
  const stays: Stay[] = [];
  // An adult's address is often typed for their child too.
  const isNamesake = ({ place }: (typeof places)[number]) =>
    place.userId !== null ||
    place.id === placeId ||
    place.invitedEmail === email ||
    !user ||
    [user, ...places.filter((row) => row.place.userId).map((row) => row.place)].some(
      (one) => fullName(one) === fullName(place),
    );
  for (const row of places.filter(isNamesake))
    stays.push({ ...row, sailing: await requireDeparture(db, row.booking.departureId) });
  const isTheirs = or(
    eq(paymentAttempts.userId, user?.id ?? 0),
    eq(paymentAttempts.payerEmail, email ?? ''),
  );
  const attempts = await db
    .select()
    .from(paymentAttempts)
    .where(isTheirs)
    .orderBy(asc(paymentAttempts.activeAt));
  if (user?.disabledAt || (!user && stays.length + attempts.length === 0))
    throw notFound('Nothing is held on such a person.');
  const names = new Set(stays.map(({ place }) => fullName(place)).filter(Boolean));
  if (!user && names.size > 1) {
    const cause = `${[...names].join(' and ')} share that address. Start from the booking, at the one you mean.`;
    throw new Refusal(409, 'SHARED_ADDRESS', cause);
  }
  return { email, user, stays, attempts };
}

/** Every spelling of their name that the portal has. */
export function namesOf({ user, stays, attempts }: Person): string[] {
  const names = [
    ...stays.flatMap(({ place, booking }) => [
      fullName(place),
      place.isLead ? fullName(booking) : '',
    ]),
    user ? fullName(user) : '',
    ...attempts.map(({ payerName }) => payerName),
  ];
  return [...new Set(names)].filter(Boolean);
}

/** Those that they are on, have paid towards or have been removed from. */
export async function bookingIdsOf(
  db: Database,
  { user, stays, attempts }: Person,
): Promise<number[]> {
  const left = await db
    .select()
    .from(removals)
    .where(eq(removals.userId, user?.id ?? 0));
  return [
    ...new Set(
      [...stays.map(({ place }) => place), ...attempts, ...left].map(({ bookingId }) => bookingId),
    ),
  ];
}

export function describePerson(person: Person, now: Date): FoundPerson {
  const coming = person.stays.filter(
    ({ booking, sailing }) =>
      !booking.cancelledAt && !hasPassed(sailing.finishDate, todayIn(sailing.brand.timeZone, now)),
  );
  return {
    name: namesOf(person)[0] ?? '',
    email: person.email,
    trips: person.stays.map(({ place, booking, sailing }) => ({
      reference: booking.reference,
      route: sailing.route.name,
      startDate: sailing.startDate,
      isLead: place.isLead,
    })),
    warnings: coming.map(({ place, booking, sailing }) => {
      const loss = place.isLead
        ? 'The booking will have no lead who can sign in.'
        : 'Their place will be empty.';
      return `Their trip ${booking.reference}, from ${formatDate(sailing.startDate)}, is not over. ${loss}`;
    }),
  };
}
