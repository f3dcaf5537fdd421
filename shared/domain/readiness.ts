import { amountRemaining, type Account } from './account';
import { finishDate, type Departure } from './booking';
import { isEmptyReserved, missingFields, type PassengerField } from './passenger';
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
  const missing = missingFields(place, departure.startDate);
  const isFilled = missing.length === 0 && !isEmptyReserved(place);
  const hasExpiringPassport =
    place.passportExpiry !== null &&
    passportExpiresTooSoon(place.passportExpiry, finishDate(departure), place.documentType);
  return {
    missingFields: missing,
    hasExpiringPassport,
    isReady: isFilled && !hasExpiringPassport && amountRemaining(account) === 0,
  };
}
