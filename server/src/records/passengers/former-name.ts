import {
  holdsPersonalDetails,
  keepsName,
  nameOn,
  type PassengerDetails,
  type PersonName,
} from '@gangway/shared/domain';
import type { PassengerRow } from './tables';

/** The name that a place's details go with, whatever has been typed over it since. */
export function ownerOfDetails(place: PassengerRow): PersonName {
  return place.formerName ?? nameOn(place);
}

/**
 * What an open place must remember after these changes, so that retyping its name does not hand
 * one person's details to another. A new passport number goes with the name that stands above it.
 */
export function formerNameAfter(
  place: PassengerRow,
  changes: Partial<PassengerDetails>,
): PersonName | null {
  if (place.isLead || place.acceptedAt || !holdsPersonalDetails(place)) return null;
  if (changes.passportNumber && changes.passportNumber !== place.passportNumber) return null;
  const owner = ownerOfDetails(place);
  return keepsName(owner, nameOn({ ...place, ...changes })) ? null : owner;
}
