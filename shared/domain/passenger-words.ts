import { countryName } from './countries';
import { formatDate } from './dates';
import type { PassengerDetails, PassengerField, Sex } from './passenger';

export const SEX_LABELS: Record<Sex, string> = { male: 'Male', female: 'Female', x: 'X' };

export const PASSENGER_SECTIONS: Record<string, PassengerField[]> = {
  'Passenger details': [
    'firstName',
    'middleNames',
    'lastName',
    'sex',
    'dateOfBirth',
    'birthCity',
    'nationality',
    'residenceCountry',
    'occupation',
    'passportNumber',
    'passportExpiry',
    'passportCountry',
    'email',
    'phone',
  ],
  'Next of kin': ['kinName', 'kinRelationship', 'kinPhone', 'kinEmail'],
  'Additional information': ['hasSailedBefore', 'diets', 'allergies'],
};

export function detailsInWords(details: PassengerDetails): Record<PassengerField, string | null> {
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
  };
}
