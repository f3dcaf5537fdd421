import {
  PASSENGER_SECTIONS,
  detailsInWords,
  fieldLabel,
  fullName,
  guardianOf,
  isComplete,
  isEmptyReserved,
  phrases,
  t,
  type Booking,
  type InvitationStatus,
  type Passenger,
  type PassengerField,
} from '@gangway/shared/domain';
import type { Fonts } from '../../foundation/pdf/fonts';
import { startTripSheet } from './trip-sheet';

const STATUS_LABELS: Record<InvitationStatus, string> = phrases({
  'not-invited': 'Not invited',
  invited: 'Guest Invited',
  'signed-in': 'Signed in',
});

/** These apply to few people, and are printed only for them. */
const RARE_FIELDS: PassengerField[] = ['singleName', 'contactViaLead', 'guardianId'];

function completeness(passenger: Passenger): string {
  if (isEmptyReserved(passenger)) return t('None needed until it has a name');
  return isComplete(passenger) ? t('Complete') : t('Incomplete');
}

function guardianName({ passengers, departure }: Booking, passenger: Passenger): string | null {
  const withDetails = (place: Passenger) => ({ ...place, ...place.details });
  const guardian = guardianOf(
    withDetails(passenger),
    passengers.map(withDetails),
    departure.startDate,
  );
  return guardian ? fullName(guardian) : null;
}

function standing({ isLead, isReserved, status }: Passenger): string {
  if (isLead) return t('Lead Passenger');
  return isReserved ? t('Reserved') : STATUS_LABELS[status];
}

/** Prints no more of the passenger than the viewer sees on screen. */
export function writePassengerConfirmation(
  fonts: Fonts,
  booking: Booking,
  passenger: Passenger,
  now: Date,
): Promise<Buffer> {
  const sheet = startTripSheet(fonts, t('Passenger confirmation'), booking, now);
  const label = (field: PassengerField) => fieldLabel(field, passenger.details?.documentType);
  sheet.heading(t('Passenger'));
  sheet.facts([
    [t('Name'), fullName(passenger) || t('Name to follow')],
    [t('Status'), standing(passenger)],
    [t('Details'), completeness(passenger)],
  ]);
  if (!isComplete(passenger)) {
    const missing = passenger.missingFields.map(label);
    sheet.paragraph(t('Still needed: {fields}.', { fields: missing.join(', ') }));
  }
  if (passenger.details) {
    const words = detailsInWords(passenger.details, guardianName(booking, passenger));
    for (const [heading, fields] of Object.entries(PASSENGER_SECTIONS)) {
      sheet.heading(t(heading));
      const printed = fields.filter((field) => words[field] || !RARE_FIELDS.includes(field));
      sheet.facts(printed.map((field) => [label(field), words[field] || '–']));
    }
  }
  return sheet.finish();
}
