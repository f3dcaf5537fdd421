import { extraTotal, toMajorUnits, type Extra, type SeatHolder } from '../../domain';
import type { WireExtraOrder, WireSeatNames } from './schemas';

export function extraOrderToWire(
  bookingId: number,
  extra: Extra,
  people: SeatHolder[],
  knownSeatIds?: number[],
): WireExtraOrder {
  const totalAmount = toMajorUnits(extraTotal(extra.price, people.length), extra.currency);
  return { bookingId, serviceDateId: extra.dateId, totalAmount, people, knownSeatIds };
}

export type RenamedSeat = SeatHolder & { id: number; basedOn?: SeatHolder };

export function seatNamesToWire(purchases: RenamedSeat[]): WireSeatNames {
  return {
    guests: purchases.map(({ id, firstName, lastName, singleName, basedOn }) => ({
      id,
      name: firstName,
      last_name: lastName,
      single_name: singleName ? 1 : undefined,
      based_on: basedOn && { name: basedOn.firstName, last_name: basedOn.lastName },
    })),
  };
}
