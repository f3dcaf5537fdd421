import type { OfficeBooking, OfficePassenger } from '@gangway/shared/contract';
import { fullName, guardianFault, guardianOf, isChildOn } from '@gangway/shared/domain';

const flat = (place: OfficePassenger) => ({ ...place, ...place.details });

/** Null for an adult. */
export function guardianInWords(booking: OfficeBooking, ward: OfficePassenger): string | null {
  const { startDate } = booking.departure;
  if (!isChildOn(ward.details.dateOfBirth, startDate)) return null;
  const guardian = guardianOf(flat(ward), booking.passengers.map(flat), startDate);
  return guardian ? fullName(guardian) : 'None named';
}

/** Whoever is named already stays on offer, so that saving another field does not change it. */
export function guardianOptions(
  booking: OfficeBooking,
  ward: OfficePassenger,
): [value: string, text: string][] {
  const places = booking.passengers.map(flat);
  const isOffered = ({ id }: { id: number }) =>
    id === ward.details.guardianId ||
    !guardianFault(ward.id, id, places, booking.departure.startDate);
  return places.filter(isOffered).map((place) => [String(place.id), fullName(place)]);
}
