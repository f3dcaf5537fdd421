import type { PassengerRow } from '../../records/passengers/tables';

export interface Place extends PassengerRow {
  hasPaid: boolean;
}

export interface PlacesChange {
  /** For each new place, whether it is reserved. */
  add: boolean[];
  drop: number[];
  mark: { id: number; isReserved: boolean }[];
}

const NOT_A_PERSON = [
  'id',
  'bookingId',
  'isReserved',
  'erasedOn',
  'tenure',
  'documentType',
  'formerName',
  'lastWholeName',
];

/** Any trace of a person counts, so that a field added later is protected as well. */
function isOccupied(place: Place): boolean {
  return Object.entries(place).some(([field, value]: [string, unknown]) => {
    if (NOT_A_PERSON.includes(field)) return false;
    return Array.isArray(value) ? value.length > 0 : Boolean(value);
  });
}

/** The least that brings `places` to the wanted numbers, or why nothing can. */
export function planPlaces(
  places: readonly Place[],
  wanted: { total: number; reserved: number },
): PlacesChange | { cause: string } {
  const occupied = places.filter(isOccupied);
  const empty = places.filter((place) => !isOccupied(place));
  const occupiedReserved = occupied.filter(({ isReserved }) => isReserved);
  const reservedToFind = Math.max(0, wanted.reserved - occupiedReserved.length);
  const openToFind = wanted.total - occupied.length - reservedToFind;
  if (openToFind < 0) {
    const asked =
      wanted.reserved > 0 ? `${wanted.total} with ${wanted.reserved} reserved` : wanted.total;
    return {
      cause: `${occupied.length} of the ${places.length} places are occupied, so there cannot be ${asked}.`,
    };
  }

  const open = empty.filter(({ isReserved }) => !isReserved);
  const reserved = empty.filter(({ isReserved }) => isReserved);
  const spare = [...open.slice(openToFind), ...reserved.slice(reservedToFind)];
  const lacking = [
    ...Array<boolean>(Math.max(0, openToFind - open.length)).fill(false),
    ...Array<boolean>(Math.max(0, reservedToFind - reserved.length)).fill(true),
  ];
  const flipped = [...spare.slice(0, lacking.length), ...occupiedReserved.slice(wanted.reserved)];
  return {
    add: lacking.slice(spare.length),
    drop: spare.slice(lacking.length).map(({ id }) => id),
    mark: flipped.map(({ id, isReserved }) => ({ id, isReserved: !isReserved })),
  };
}
