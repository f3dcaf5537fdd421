import type { PlainDate } from './dates';

export const SEXES = ['male', 'female', 'x'] as const;
export type Sex = (typeof SEXES)[number];

export const DIETS = ['Lactose Intolerance', 'Gluten Free', 'Vegetarian', 'Vegan'] as const;
export type Diet = (typeof DIETS)[number];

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
}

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
  /** Where an invitation that is still open was sent. Only the lead is told. */
  invitedEmail: string | null;
  missingFields: PassengerField[];
  /** When the passport and next of kin were erased, after the trip. */
  erasedOn: PlainDate | null;
  /** Null when the details are another guest's to see and edit. */
  details: PassengerDetails | null;
}

export const PASSENGER_FIELD_LABELS: Record<PassengerField, string> = {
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
};

export const PASSENGER_FIELDS = /* @__PURE__ */ Object.keys(
  PASSENGER_FIELD_LABELS,
) as PassengerField[];

/** What port and immigration authorities ask for. */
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

/** Not everyone has these. The form asks for every other field, though only ten decide completeness. */
export const OPTIONAL_PASSENGER_FIELDS: readonly PassengerField[] = [
  'middleNames',
  'passportExpiry',
  'passportCountry',
  'diets',
  'allergies',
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

/** Nothing is asked of a reserved place, nor of one that has been erased. */
export function missingFields(
  place: PassengerDetails & Pick<Passenger, 'isReserved' | 'erasedOn'>,
): PassengerField[] {
  if (place.isReserved || place.erasedOn) return [];
  return REQUIRED_PASSENGER_FIELDS.filter((field) => !place[field]);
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
