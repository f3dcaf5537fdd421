import { fullName, guardianOf, isChildOn, type PlainDate } from '@gangway/shared/domain';
import { tabulate, type List, type ListColumn } from '../../foundation/lists/list';
import type { PassengerRow } from '../../records/passengers/tables';
import type { Context } from '../context';
import type { Sailing } from '../../records/departures/find-departures';
import { findParties } from './find-parties';
import { isNamed, letterheadOf, omissions, voyageFacts } from './paperwork';

const yesOrNo = (answer: boolean | null) => (answer === null ? null : answer ? 'Yes' : 'No');

function contactFor(
  place: PassengerRow,
  party: PassengerRow[],
  departure: PlainDate,
): string | null {
  if (isChildOn(place.dateOfBirth, departure)) {
    const guardian = guardianOf(place, party, departure);
    return guardian ? `Guardian: ${fullName(guardian)}` : 'No guardian named';
  }
  const lead = party.find(({ isLead }) => isLead);
  return place.contactViaLead && lead ? `Through ${fullName(lead) || 'the lead'}` : null;
}

/** The galley must know of an allergy, whoever has it. */
function isListed(place: PassengerRow): boolean {
  return isNamed(place) || Boolean(place.allergies) || place.diets.length > 0;
}

type Place = PassengerRow & { reference: string; name: string; contact: string | null };

const COLUMNS: ListColumn<Place>[] = [
  ['Booking', 10, (place) => place.reference],
  ['Name', 14, (place) => place.name],
  ['Phone', 16, (place) => place.phone],
  ['Sailed before', 7, (place) => yesOrNo(place.hasSailedBefore)],
  ['Diets', 11, (place) => place.diets.join(', ')],
  ['Allergies', 16, (place) => place.allergies],
  ['Next of kin', 12, (place) => place.kinName],
  ['Relationship', 12, (place) => place.kinRelationship],
  ['Next of kin phone', 16, (place) => place.kinPhone],
  ['Next of kin email', 23, (place) => place.kinEmail],
  ['Guardian or contact', 11, (place) => place.contact],
];

/** What the skipper needs in the galley and in an emergency, and no passports. */
export async function skipperSheet({ db, now }: Context, sailing: Sailing): Promise<List> {
  const places = (await findParties(db, [sailing.id])).flatMap(({ places, reference }) =>
    places.map((place, index) => ({
      ...place,
      reference,
      name: fullName(place) || `Guest ${index + 1} (no name yet)`,
      contact: contactFor(place, places, sailing.startDate),
    })),
  );
  return {
    letterhead: letterheadOf(sailing, "Skipper's sheet", now()),
    facts: voyageFacts(sailing),
    caption: 'Passengers',
    ...tabulate(COLUMNS, places.filter(isListed)),
    notes: omissions(places, isListed),
  };
}
