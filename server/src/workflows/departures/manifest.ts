import {
  OTHER_NATIONALITIES,
  countryName,
  documentInWords,
  type Sex,
} from '@gangway/shared/domain';
import { tabulate, type List, type ListColumn } from '../../foundation/lists/list';
import type { PassengerRow } from '../../records/passengers/tables';
import type { Context } from '../context';
import type { Sailing } from '../../records/departures/find-departures';
import { findParties } from './find-parties';
import { byFamilyName, isNamed, letterheadOf, omissions, voyageFacts } from './paperwork';

const AS_IN_A_PASSPORT: Record<Sex, string> = { male: 'M', female: 'F', x: 'X' };

const country = (code: string | null) => code && countryName(code);

/** An officer knows the stateless and refugees by the code in their document. */
function nationalityOf({ nationality }: PassengerRow): string | null {
  const other = OTHER_NATIONALITIES.find(({ code }) => code === nationality);
  return other ? `${other.name} (${other.code})` : country(nationality);
}

/** Or the empty cell would look like an omission. */
function singleNames(listed: readonly PassengerRow[]): string[] {
  const numbers = listed.flatMap(({ singleName }, index) => (singleName ? [index + 1] : []));
  return numbers.length > 0
    ? [`One name only, given as the family name: No. ${numbers.join(', ')}.`]
    : [];
}

/** The list for the port: those columns of IMO FAL form 6 that guests are asked for. */
export async function manifest({ db, now }: Context, sailing: Sailing): Promise<List> {
  const places = (await findParties(db, [sailing.id])).flatMap((party) => party.places);
  const listed = places.filter(isNamed).sort(byFamilyName);
  const columns: ListColumn<PassengerRow>[] = [
    ['No.', 4, (_, index) => String(index + 1)],
    ['Family name', 15, (place) => place.lastName],
    ['Given names', 15, (place) => [place.firstName, place.middleNames].filter(Boolean).join(' ')],
    ['Nationality', 15, nationalityOf],
    ['Date of birth', 11, (place) => place.dateOfBirth],
    ['Place of birth', 12, (place) => place.birthCity],
    ['Sex', 4, (place) => place.sex && AS_IN_A_PASSPORT[place.sex]],
    ['Document number', 13, (place) => place.passportNumber],
    ['Issuing state', 15, (place) => country(place.passportCountry)],
    ['Expiry date', 11, (place) => place.passportExpiry],
    ['Port of embarkation', 15, () => sailing.route.startLocation],
    ['Port of disembarkation', 15, () => sailing.route.endLocation],
    // Last, since scripts may read the other columns by position.
    ['Document type', 12, documentInWords],
  ];
  return {
    letterhead: letterheadOf(sailing, 'Passenger list', now()),
    facts: voyageFacts(sailing),
    caption: 'Passengers',
    ...tabulate(columns, listed),
    notes: [...singleNames(listed), ...omissions(places)],
    signatory: 'the master, authorised agent or officer',
  };
}
