import { amountRemaining, type Account } from './account';
import { finishDate, type Departure } from './booking';
import { fullName, missingFields, type PassengerField } from './passenger';
import { passportExpiresTooSoon } from './passenger-dates';

export interface Readiness {
  missingFields: PassengerField[];
  hasExpiringPassport: boolean;
  isReady: boolean;
}

/** Ready to sail: the details are complete, the passport will last, and the booking is paid. */
export function readinessOf(
  place: Parameters<typeof missingFields>[0],
  account: Account,
  departure: Departure,
): Readiness {
  // A reserved place goes on the port's list once it has a name, and then needs the rest.
  const missing = missingFields({ ...place, isReserved: place.isReserved && !fullName(place) });
  const hasExpiringPassport =
    place.passportExpiry !== null &&
    passportExpiresTooSoon(place.passportExpiry, finishDate(departure));
  return {
    missingFields: missing,
    hasExpiringPassport,
    isReady: missing.length === 0 && !hasExpiringPassport && amountRemaining(account) === 0,
  };
}
