import {
  PASSENGER_FIELD_LABELS,
  countryName,
  formatDate,
  fullName,
  isComplete,
  type Booking,
  type InvitationStatus,
  type Passenger,
  type PassengerDetails,
  type PassengerField,
  type Sex,
} from '@gangway/shared/domain';
import type { Fonts } from './pdf/fonts';
import { startTripSheet } from './trip-sheet';

const STATUS_LABELS: Record<InvitationStatus, string> = {
  'not-invited': 'Not invited',
  invited: 'Guest Invited',
  'signed-in': 'Signed in',
};

const SEX_LABELS: Record<Sex, string> = { male: 'Male', female: 'Female', x: 'X' };

const SECTIONS: Record<string, PassengerField[]> = {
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

function inWords(details: PassengerDetails): Record<PassengerField, string | null> {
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

function standing({ isLead, isReserved, status }: Passenger): string {
  if (isLead) return 'Lead Passenger';
  return isReserved ? 'Reserved' : STATUS_LABELS[status];
}

/** Prints no more of the passenger than the viewer sees on screen. */
export function writePassengerConfirmation(
  fonts: Fonts,
  booking: Booking,
  passenger: Passenger,
  now: Date,
): Promise<Buffer> {
  const sheet = startTripSheet(fonts, 'Passenger confirmation', booking, now);
  sheet.heading('Passenger');
  sheet.facts([
    ['Name', fullName(passenger) || 'Name to follow'],
    ['Status', standing(passenger)],
    ['Details', isComplete(passenger) ? 'Complete' : 'Incomplete'],
  ]);
  if (!isComplete(passenger)) {
    const missing = passenger.missingFields.map((field) => PASSENGER_FIELD_LABELS[field]);
    sheet.paragraph(`Still needed: ${missing.join(', ')}.`);
  }
  if (passenger.details) {
    const words = inWords(passenger.details);
    for (const [heading, fields] of Object.entries(SECTIONS)) {
      sheet.heading(heading);
      sheet.facts(fields.map((field) => [PASSENGER_FIELD_LABELS[field], words[field] || '–']));
    }
  }
  return sheet.finish();
}
