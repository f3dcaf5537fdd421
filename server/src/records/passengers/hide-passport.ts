import type { PassengerDetails } from '@gangway/shared/domain';
import { Refusal } from '../../foundation/http/refusal';

const PASSPORT_FIELDS = ['passportNumber', 'passportExpiry', 'passportCountry'] as const;

/** For a clerk, who can still tell that there is one. */
export function withoutPassport<Place extends PassengerDetails>(place: Place): Place {
  return {
    ...place,
    passportNumber: place.passportNumber && 'Hidden',
    passportExpiry: null,
    passportCountry: null,
  };
}

/** Not 403, which would sign the clerk out. */
export function adminsOnly(cause: string): Refusal {
  return new Refusal(400, 'ADMINS_ONLY', `${cause} Please ask an admin.`);
}

/** What a save was based on counts too, since a conflict quotes the stored value. */
export function refuseClerksEdit(
  place: PassengerDetails,
  changes: Partial<PassengerDetails>,
  basis: Partial<PassengerDetails> = {},
): void {
  if (PASSPORT_FIELDS.some((field) => field in changes || field in basis))
    throw adminsOnly('A clerk cannot change a passport.');
  // The lead is asked to move the invitation to a new email, and the details go with it.
  if (changes.email && changes.email !== place.email && place.passportNumber) {
    throw adminsOnly('A clerk cannot change the email of a place that holds a passport.');
  }
}
