import { acceptorOf, type PlainDate } from '@gangway/shared/domain';
import { asc, desc, type SQL } from 'drizzle-orm';
import type { Database } from '../../foundation/database/database';
import { notFound } from '../../foundation/http/refusal';
import type { BrandRow } from '../../records/catalogue/tables';
import { passengers, type PassengerRow } from '../../records/passengers/tables';

/** A booking with all its places, unfiltered. What a caller is shown is chosen in `termsView`. */
export interface Crew {
  id: number;
  reference: string;
  isCancelled: boolean;
  startDate: PlainDate;
  routeName: string;
  brand: BrandRow;
  places: PassengerRow[];
}

export async function requireCrew(db: Database, filter: SQL): Promise<Crew> {
  const booking = await db.query.bookings.findFirst({
    columns: { id: true, reference: true, cancelledAt: true },
    where: filter,
    with: {
      departure: { with: { route: { with: { brand: true } } } },
      passengers: { orderBy: [desc(passengers.isLead), asc(passengers.id)] },
    },
  });
  if (!booking) throw notFound();
  const {
    id,
    reference,
    cancelledAt,
    departure: { startDate, route },
  } = booking;
  return {
    id,
    reference,
    isCancelled: cancelledAt !== null,
    startDate,
    routeName: route.name,
    brand: route.brand,
    places: booking.passengers,
  };
}

export function hasWholeName({ firstName, lastName, singleName }: PassengerRow): boolean {
  return Boolean(lastName && (firstName || singleName));
}

/** Both the place and whoever accepts for it need a name. */
export function signerFor(
  { places, startDate }: Crew,
  place: PassengerRow,
): PassengerRow | undefined {
  const signer = acceptorOf(place, places, startDate);
  return signer && hasWholeName(signer) && hasWholeName(place) ? signer : undefined;
}

/** An adult who has not opened the booking has no other way to accept. */
export function takesLink(crew: Crew, place: PassengerRow): boolean {
  return signerFor(crew, place) === place && !place.isLead && !place.acceptedAt;
}
