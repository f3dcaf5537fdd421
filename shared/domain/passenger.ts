import type { PlainDate } from './dates';
import { phrase, phrases, t } from './words';

export const SEXES = ['male', 'female', 'x'] as const;
export type Sex = (typeof SEXES)[number];

export const DIETS = [
  /* @__PURE__ */ phrase('Lactose Intolerance'),
  /* @__PURE__ */ phrase('Gluten Free'),
  /* @__PURE__ */ phrase('Vegetarian'),
  /* @__PURE__ */ phrase('Vegan'),
] as const;
export type Diet = (typeof DIETS)[number];

export const DOCUMENT_TYPES = ['passport', 'id_card'] as const;
export type DocumentType = (typeof DOCUMENT_TYPES)[number];

const ADULT_AGE = 18;

/** Everything a guest can enter about a passenger. Countries are ISO codes, phones E.164. */
export interface PassengerDetails {
  firstName: string | null;
  middleNames: string | null;
  lastName: string | null;
  email: string | null;
  sex: Sex | null;
  dateOfBirth: PlainDate | null;
  birthCity: string | null;
  residenceCountry: string | null;
  nationality: string | null;
  passportNumber: string | null;
  passportExpiry: PlainDate | null;
  passportCountry: string | null;
  phone: string | null;
  occupation: string | null;
  kinName: string | null;
  kinRelationship: string | null;
  kinEmail: string | null;
  kinPhone: string | null;
  hasSailedBefore: boolean | null;
  diets: Diet[];
  allergies: string | null;
  /** They have one name only, which is in `lastName`. */
  singleName?: boolean;
  /** They have no email or phone of their own. */
  contactViaLead?: boolean;
  /** What the passport fields describe. */
  documentType?: DocumentType;
  /** The passenger who answers for a child. Null means the lead. */
  guardianId?: number | null;
}

/** A place before anything is entered. */
export const BLANK_DETAILS: Readonly<Required<PassengerDetails>> = {
  firstName: null,
  middleNames: null,
  lastName: null,
  email: null,
  sex: null,
  dateOfBirth: null,
  birthCity: null,
  residenceCountry: null,
  nationality: null,
  passportNumber: null,
  passportExpiry: null,
  passportCountry: null,
  phone: null,
  occupation: null,
  kinName: null,
  kinRelationship: null,
  kinEmail: null,
  kinPhone: null,
  hasSailedBefore: null,
  diets: [],
  allergies: null,
  singleName: false,
  contactViaLead: false,
  documentType: 'passport',
  guardianId: null,
};

export type PassengerField = keyof PassengerDetails;

export type InvitationStatus = 'not-invited' | 'invited' | 'signed-in';

/** A place on a booking, as one particular guest may see it. */
export interface Passenger {
  id: number;
  firstName: string | null;
  lastName: string | null;
  isLead: boolean;
  isReserved: boolean;
  isViewer: boolean;
  status: InvitationStatus;
  /** Goes up each time the place passes to another person or its details are cleared. */
  tenure?: number;
  /** Whom the details were entered for, if the place has been renamed since. Only the lead is told. */
  formerName?: string | null;
  /** Where the invitation was sent. Only the lead is told. */
  invitedEmail: string | null;
  /** The mail server turned that address down, so the invitation has not arrived. */
  isInvitationRefused?: boolean;
  missingFields: PassengerField[];
  /** The titles of the brand's terms that this person has yet to accept. Left out if it has none. */
  unacceptedTerms?: string[];
  /** The viewer is who accepts them: this adult, or this child's guardian. */
  viewerAccepts?: boolean;
  /** When the passport and next of kin were erased, after the trip. */
  erasedOn: PlainDate | null;
  /** Null when the details are another guest's to see and edit. */
  details: PassengerDetails | null;
}

export const PASSENGER_FIELD_LABELS: Record<PassengerField, string> = /* @__PURE__ */ phrases({
  firstName: 'First name',
  middleNames: 'Middle names',
  lastName: 'Last name',
  email: 'Email',
  sex: 'Sex',
  dateOfBirth: 'Date of birth',
  birthCity: 'City of birth',
  residenceCountry: 'Country of residence',
  nationality: 'Nationality',
  passportNumber: 'Passport number',
  passportExpiry: 'Passport expiry date',
  passportCountry: 'Passport issuing country',
  phone: 'Phone number',
  occupation: 'Occupation',
  kinName: 'Next of kin name',
  kinRelationship: 'Next of kin relationship',
  kinEmail: 'Next of kin email',
  kinPhone: 'Next of kin phone number',
  hasSailedBefore: 'Have you sailed before?',
  diets: 'Dietary requirements',
  allergies: 'Allergies',
  singleName: 'One name only',
  contactViaLead: 'Reached through the lead',
  documentType: 'Travel document',
  guardianId: 'Guardian',
});

export const PASSENGER_FIELDS = /* @__PURE__ */ Object.keys(
  PASSENGER_FIELD_LABELS,
) as PassengerField[];

/** The most that is asked of anyone. `requiredFields` says what is asked of one person. */
export const REQUIRED_PASSENGER_FIELDS: readonly PassengerField[] = [
  'firstName',
  'lastName',
  'email',
  'sex',
  'dateOfBirth',
  'birthCity',
  'residenceCountry',
  'nationality',
  'passportNumber',
  'phone',
];

/** Not everyone has these. Kept for released remotes: today's form goes by `requiredFields`. */
export const OPTIONAL_PASSENGER_FIELDS: readonly PassengerField[] = [
  'middleNames',
  'passportExpiry',
  'passportCountry',
  'diets',
  'allergies',
  'singleName',
  'contactViaLead',
  'documentType',
  'guardianId',
];

/** What a brand can have erased after the trip. */
export const ERASED_FIELDS: readonly PassengerField[] = [
  'passportNumber',
  'passportExpiry',
  'passportCountry',
  'kinName',
  'kinRelationship',
  'kinEmail',
  'kinPhone',
];

type Place = PassengerDetails &
  Pick<Passenger, 'isReserved' | 'erasedOn'> &
  Partial<Pick<Passenger, 'isLead'>>;

/** Under 18 on that day. Someone born on 29 February comes of age on 1 March. */
export function isChildOn(dateOfBirth: PlainDate | null | undefined, day: PlainDate): boolean {
  if (!dateOfBirth) return false;
  return day < `${Number(dateOfBirth.slice(0, 4)) + ADULT_AGE}${dateOfBirth.slice(4)}`;
}

/** A reserved place with no name holds nobody: it lacks nothing, and is not ready to sail. */
export function isEmptyReserved(
  place: Pick<Passenger, 'isReserved' | 'firstName' | 'lastName'>,
): boolean {
  return place.isReserved && !fullName(place);
}

/**
 * The one rule of completeness, which the database restates as `lacks_details`.
 * Without a departure date nobody counts as a child.
 */
export function requiredFields(place: Place, departureDate?: PlainDate): PassengerField[] {
  if (isEmptyReserved(place) || place.erasedOn) return [];
  const isChild = departureDate !== undefined && isChildOn(place.dateOfBirth, departureDate);
  // The others are reached through the lead, so a lead of any age has to be reachable.
  const needsContact = place.isLead === true || !(isChild || place.contactViaLead);
  return REQUIRED_PASSENGER_FIELDS.filter((field) => {
    if (field === 'email' || field === 'phone') return needsContact;
    return field !== 'firstName' || !place.singleName;
  });
}

export function missingFields(place: Place, departureDate?: PlainDate): PassengerField[] {
  return requiredFields(place, departureDate).filter((field) => !place[field]);
}

/** The changes and what follows from them, so that nobody has both a single name and a first one. */
export function withNamesSettled(
  stored: Pick<PassengerDetails, 'firstName' | 'lastName' | 'singleName'>,
  changes: Partial<PassengerDetails>,
): Partial<PassengerDetails> {
  if (changes.singleName) {
    const { firstName, lastName } = { ...stored, ...changes };
    return { ...changes, firstName: null, middleNames: null, lastName: lastName ?? firstName };
  }
  const hasMoreNames = Boolean(changes.firstName ?? changes.middleNames);
  return stored.singleName && hasMoreNames ? { ...changes, singleName: false } : changes;
}

export function isComplete(passenger: Pick<Passenger, 'missingFields'>): boolean {
  return passenger.missingFields.length === 0;
}

export function fullName(person: { firstName: string | null; lastName: string | null }): string {
  return [person.firstName, person.lastName].filter(Boolean).join(' ');
}

export function takesInvitations(place: Pick<Passenger, 'isLead' | 'isReserved'>): boolean {
  return !place.isLead && !place.isReserved;
}

/** A guest has their own place. The lead also has every place that nobody has accepted. */
export function mayEditPlace(
  place: Pick<Passenger, 'isViewer' | 'status'>,
  viewerIsLead: boolean,
): boolean {
  return place.isViewer || (viewerIsLead && place.status !== 'signed-in');
}

type Companion = Pick<Passenger, 'id' | 'isLead' | 'firstName' | 'lastName'> &
  Partial<Pick<PassengerDetails, 'dateOfBirth' | 'guardianId'>>;

/** Why that passenger cannot be this one's guardian. Whoever has given no birth date may be. */
export function guardianFault(
  wardId: number,
  guardianId: number,
  places: readonly Companion[],
  departureDate: PlainDate,
): string | null {
  if (guardianId === wardId) return t('Nobody can be their own guardian');
  const guardian = places.find(({ id }) => id === guardianId);
  if (!guardian || !fullName(guardian))
    return t('A guardian must be a named guest on this booking');
  if (isChildOn(guardian.dateOfBirth, departureDate)) {
    return t('A guardian must be {age} or over on the day of departure', { age: ADULT_AGE });
  }
  return null;
}

/** Who answers for a child: the adult who is named, else the lead if an adult, else nobody. */
export function guardianOf<Person extends Companion>(
  ward: Companion,
  places: readonly Person[],
  departureDate: PlainDate,
): Person | undefined {
  if (!isChildOn(ward.dateOfBirth, departureDate)) return undefined;
  const fit = places.filter(({ id }) => !guardianFault(ward.id, id, places, departureDate));
  return fit.find(({ id }) => id === ward.guardianId) ?? fit.find(({ isLead }) => isLead);
}
