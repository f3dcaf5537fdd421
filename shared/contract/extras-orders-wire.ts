import { extraTotal, toMajorUnits, type Extra, type SeatHolder } from '../domain';
import type { WireExtraOrder, WireSeatNames } from './extras-orders';

/** For `POST /v2/gv/add-extra-service`, which answers `{ data: WirePaymentSelection }`. */
export function extraOrderToWire(
  bookingId: number,
  extra: Extra,
  people: SeatHolder[],
): WireExtraOrder {
  const totalAmount = toMajorUnits(extraTotal(extra.price, people.length), extra.currency);
  return { bookingId, serviceDateId: extra.dateId, totalAmount, people };
}

/** For `POST /v1/update-booking-services-names`. */
export function seatNamesToWire(purchases: Extra['purchases']): WireSeatNames {
  return {
    guests: purchases.map(({ id, firstName, lastName }) => ({
      id,
      name: firstName,
      last_name: lastName,
    })),
  };
}
