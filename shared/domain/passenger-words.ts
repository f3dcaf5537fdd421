import { countryName } from './countries';
import { formatDate } from './dates';
import {
  PASSENGER_FIELD_LABELS,
  type DocumentType,
  type PassengerDetails,
  type PassengerField,
  type Sex,
} from './passenger';

export const SEX_LABELS: Record<Sex, string> = { male: 'Male', female: 'Female', x: 'X' };

export const DOCUMENT_LABELS: Record<DocumentType, string> = {
  passport: 'Passport',
  id_card: 'Identity card',
};

/** A field's label for someone who travels on that document. */
export function fieldLabel(field: PassengerField, documentType: DocumentType = 'passport'): string {
  return PASSENGER_FIELD_LABELS[field].replace(
    DOCUMENT_LABELS.passport,
    DOCUMENT_LABELS[documentType],
  );
}

export const PASSENGER_SECTIONS: Record<string, PassengerField[]> = {
  'Passenger details': [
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
  'Next of kin': ['kinName', 'kinRelationship', 'kinPhone', 'kinEmail'],
  'Additional information': ['hasSailedBefore', 'diets', 'allergies'],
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
    hasSailedBefore: hasSailedBefore === null ? null : hasSailedBefore ? 'Yes' : 'No',
    diets: details.diets.join(', '),
    singleName: details.singleName ? 'Yes' : null,
    contactViaLead: details.contactViaLead ? 'Yes' : null,
    documentType: documentInWords(details),
    guardianId: guardianName,
  };
}
