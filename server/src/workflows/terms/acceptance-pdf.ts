import type { Fonts } from '../../foundation/pdf/fonts';
import { Sheet } from '../../foundation/pdf/sheet';
import type { AcceptanceRecord } from '../../records/acceptances/acceptances';
import type { Crew } from './crew';

export function howAccepted({ guardianName, typedName, way }: AcceptanceRecord): string {
  return `${guardianName ? `Their guardian, ${guardianName},` : 'They'} typed “${typedName}” ${way}.`;
}

export function writeAcceptance(
  fonts: Fonts,
  { brand, reference }: Pick<Crew, 'brand' | 'reference'>,
  record: AcceptanceRecord,
  now: Date,
): Promise<Buffer> {
  const { terms, passengerName, at } = record;
  const sheet = new Sheet(fonts, { brand, title: 'Acceptance', subject: reference, issuedAt: now });
  sheet.headline(terms.title, `Version ${terms.version}`);
  sheet.facts([
    ['Passenger', passengerName],
    ['Booking reference', reference],
    ['Accepted', `${at.toISOString().slice(0, 19).replace('T', ' ')} UTC`],
  ]);
  sheet.paragraph(howAccepted(record));
  sheet.heading('The text that was accepted');
  for (const paragraph of terms.text.split(/\n+/)) sheet.paragraph(paragraph);
  return sheet.finish();
}
