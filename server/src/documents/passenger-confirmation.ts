import {
  PASSENGER_FIELD_LABELS,
  PASSENGER_SECTIONS,
  detailsInWords,
  fullName,
  isComplete,
  type Booking,
  type InvitationStatus,
  type Passenger,
} from '@gangway/shared/domain';
import type { Fonts } from './pdf/fonts';
import { startTripSheet } from './trip-sheet';

const STATUS_LABELS: Record<InvitationStatus, string> = {
  'not-invited': 'Not invited',
  invited: 'Guest Invited',
  'signed-in': 'Signed in',
};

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
    const words = detailsInWords(passenger.details);
    for (const [heading, fields] of Object.entries(PASSENGER_SECTIONS)) {
      sheet.heading(heading);
      sheet.facts(fields.map((field) => [PASSENGER_FIELD_LABELS[field], words[field] || '–']));
    }
  }
  return sheet.finish();
}
