import type { PlainDate } from './dates';
import {
  guardianOf,
  isChildOn,
  isEmptyReserved,
  type Passenger,
  type PassengerDetails,
} from './passenger';
import { keepsName, nameOn, type PersonName } from './place-holder';

/** A text that a brand asks every passenger to accept, as it stands now. */
export interface CurrentTerms {
  id: number;
  title: string;
  /** The id of the last version that had to be accepted afresh. Accepting any since then counts. */
  edition: number;
}

/** What a place remembers of an acceptance. */
export interface AcceptanceMark {
  id: number;
  edition: number;
  name: PersonName;
  isByGuardian: boolean;
}

type Place = Pick<Passenger, 'isReserved'> &
  Pick<PassengerDetails, 'firstName' | 'lastName' | 'singleName' | 'dateOfBirth'> & {
    acceptances: AcceptanceMark[];
  };

/** It is a person's, so it lapses if the place is renamed. A guardian's lapses if the child turns out an adult. */
export function acceptanceOf(
  place: Place,
  terms: CurrentTerms,
  departureDate: PlainDate,
): AcceptanceMark | undefined {
  return place.acceptances.findLast(
    ({ edition, name, isByGuardian }) =>
      edition === terms.edition &&
      keepsName(name, nameOn(place)) &&
      isByGuardian === isChildOn(place.dateOfBirth, departureDate),
  );
}

/** Their titles. */
export function unacceptedTerms(
  place: Place,
  terms: readonly CurrentTerms[],
  departureDate: PlainDate,
): string[] {
  if (isEmptyReserved(place)) return [];
  return terms
    .filter((each) => !acceptanceOf(place, each, departureDate))
    .map(({ title }) => title);
}

export function owesTerms(passenger: Pick<Passenger, 'unacceptedTerms'>): boolean {
  return Boolean(passenger.unacceptedTerms?.length);
}

/** The one person who may accept for a place: its adult, or its child's guardian. */
export function acceptorOf<Person extends Parameters<typeof guardianOf>[0]>(
  place: Person,
  places: readonly Person[],
  departureDate: PlainDate,
): Person | undefined {
  return isChildOn(place.dateOfBirth, departureDate)
    ? guardianOf(place, places, departureDate)
    : place;
}

export function awaitsViewer(passenger: Passenger): boolean {
  return Boolean(passenger.viewerAccepts) && owesTerms(passenger);
}
