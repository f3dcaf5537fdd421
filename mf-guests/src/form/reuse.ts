import {
  PASSENGER_FIELDS,
  type Booking,
  type PassengerDetails,
  type PassengerField,
  type PlainDate,
} from '@gangway/shared/domain';

export const KIN: PassengerField[] = ['kinName', 'kinRelationship', 'kinEmail', 'kinPhone'];
const DOCUMENT: PassengerField[] = [
  'documentType',
  'passportNumber',
  'passportCountry',
  'passportExpiry',
];
const NAME: PassengerField[] = ['firstName', 'middleNames', 'lastName', 'singleName'];
/** These are about one booking's company. */
const NEVER: PassengerField[] = ['guardianId', 'contactViaLead'];

const isBlank = (value: unknown) =>
  value === null || value === undefined || (Array.isArray(value) && value.length === 0);

/**
 * What `source` has and `own` lacks. A name, a document and a next of kin come whole or not at all, so
 * that two are never mixed. A document that has expired does not come.
 */
function fieldsToTake(
  own: PassengerDetails,
  source: PassengerDetails,
  today: PlainDate,
): PassengerField[] {
  const hasExpired = source.passportExpiry !== null && source.passportExpiry < today;
  const isSameName = own.firstName === source.firstName && own.lastName === source.lastName;
  const grouped = [...KIN, ...DOCUMENT, ...NAME, ...NEVER];
  const single = [
    ...(isSameName ? ['middleNames' as const] : []),
    ...PASSENGER_FIELDS.filter((field) => !grouped.includes(field)),
  ];
  // Every place starts as a passport, so only another type is the guest's choice.
  const hasDocument =
    own.passportNumber ||
    own.passportCountry ||
    own.passportExpiry ||
    !['passport', source.documentType].includes(own.documentType);
  return [
    ...(NAME.every((field) => !own[field]) && source.lastName ? NAME : []),
    ...(!hasDocument && source.passportNumber && !hasExpired ? DOCUMENT : []),
    ...(KIN.every((field) => !own[field]) && source.kinName ? KIN : []),
    ...single.filter((field) => isBlank(own[field]) && !isBlank(source[field])),
  ];
}

/** The viewer's own details on their latest other trip that has any to offer. */
export function lastTripWith(
  trips: Booking[],
  open: Booking,
  own: PassengerDetails,
  today: PlainDate,
): { trip: Booking; source: PassengerDetails; fields: PassengerField[] } | undefined {
  return trips
    .filter(({ id }) => id !== open.id)
    .sort((a, b) => b.departure.startDate.localeCompare(a.departure.startDate))
    .flatMap((trip) => {
      const source = trip.passengers.find(({ isViewer }) => isViewer)?.details;
      return source ? { trip, source, fields: fieldsToTake(own, source, today) } : [];
    })
    .find(({ fields }) => fields.length > 0);
}
