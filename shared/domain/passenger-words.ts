import { countryName } from './countries';
import { formatDate } from './dates';
import {
  PASSENGER_FIELD_LABELS,
  type DocumentType,
  type PassengerDetails,
  type PassengerField,
  type Sex,
} from './passenger';
import { phrase, phrases, t } from './words';

export const SEX_LABELS: Record<Sex, string> = /* @__PURE__ */ phrases({
  male: 'Male',
  female: 'Female',
  x: 'X',
});

export const DOCUMENT_LABELS: Record<DocumentType, string> = /* @__PURE__ */ phrases({
  passport: 'Passport',
  id_card: 'Identity card',
});

const ID_CARD_LABELS: Partial<Record<PassengerField, string>> = /* @__PURE__ */ phrases({
  passportNumber: 'Identity card number',
  passportExpiry: 'Identity card expiry date',
  passportCountry: 'Identity card issuing country',
});

/** A field's label for someone who travels on that document. */
export function fieldLabel(field: PassengerField, documentType: DocumentType = 'passport'): string {
  return (documentType === 'id_card' && ID_CARD_LABELS[field]) || PASSENGER_FIELD_LABELS[field];
}

export const PASSENGER_SECTIONS: Record<string, PassengerField[]> = {
  [phrase('Passenger details')]: [
    'firstName',
    'middleNames',
    'lastName',
    'singleName',
    'sex',
    'dateOfBirth',
    'birthCity',
    'nationality',
    'residenceCountry',
    'occupation',
    'documentType',
    'passportNumber',
    'passportExpiry',
    'passportCountry',
    'email',
    'phone',
    'contactViaLead',
    'guardianId',
  ],
  [phrase('Next of kin')]: ['kinName', 'kinRelationship', 'kinPhone', 'kinEmail'],
  [phrase('Additional information')]: ['hasSailedBefore', 'diets', 'allergies'],
};

/** A passport is what every place starts with, so it counts as entered only with its number. */
export function documentInWords({
  documentType = 'passport',
  passportNumber,
}: PassengerDetails): string | null {
  return documentType === 'passport' && !passportNumber ? null : DOCUMENT_LABELS[documentType];
}

/** Null for whatever has not been entered. */
export function detailsInWords(
  details: PassengerDetails,
  guardianName: string | null = null,
): Record<PassengerField, string | null> {
  const { sex, dateOfBirth, passportExpiry, hasSailedBefore } = details;
  const country = (code: string | null) => code && countryName(code);
  return {
    ...details,
    sex: sex && SEX_LABELS[sex],
    dateOfBirth: dateOfBirth && formatDate(dateOfBirth),
    passportExpiry: passportExpiry && formatDate(passportExpiry),
    nationality: country(details.nationality),
    residenceCountry: country(details.residenceCountry),
    passportCountry: country(details.passportCountry),
    hasSailedBefore: hasSailedBefore === null ? null : hasSailedBefore ? t('Yes') : t('No'),
    diets: details.diets.map((diet) => t(diet)).join(', '),
    singleName: details.singleName ? t('Yes') : null,
    contactViaLead: details.contactViaLead ? t('Yes') : null,
    documentType: documentInWords(details),
    guardianId: guardianName,
  };
}
