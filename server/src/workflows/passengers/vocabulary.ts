import { detailsToWire, passengerFieldToWire } from '@gangway/shared/contract';
import type { PassengerDetails, PassengerField } from '@gangway/shared/domain';

/** How a caller names a passenger's fields and writes their values, so that a refusal can too. */
export interface Vocabulary {
  nameOf: (field: PassengerField) => string;
  toWire: (details: Partial<PassengerDetails>) => object;
}

export const GUEST_VOCABULARY: Vocabulary = { nameOf: passengerFieldToWire, toWire: detailsToWire };

export const OFFICE_VOCABULARY: Vocabulary = {
  nameOf: (field) => field,
  toWire: (details) => details,
};
