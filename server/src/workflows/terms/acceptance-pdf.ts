import { currentLanguage, t } from '@gangway/shared/domain';
import type { Fonts } from '../../foundation/pdf/fonts';
import { Sheet } from '../../foundation/pdf/sheet';
import type { AcceptanceRecord } from '../../records/acceptances/acceptances';
import type { Crew } from './crew';

export function howAccepted({ guardianName, typedName, way }: AcceptanceRecord): string {
  const values = { name: typedName, way: t(way) };
  return guardianName
    ? t('Their guardian, {guardian}, typed “{name}” {way}.', { ...values, guardian: guardianName })
    : t('They typed “{name}” {way}.', values);
}

function instantInWords(at: Date): string {
  const language = currentLanguage();
  return language === 'en'
    ? `${at.toISOString().slice(0, 19).replace('T', ' ')} UTC`
    : at.toLocaleString(language, { dateStyle: 'medium', timeStyle: 'long', timeZone: 'UTC' });
}

export function writeAcceptance(
  fonts: Fonts,
  { brand, reference }: Pick<Crew, 'brand' | 'reference'>,
  record: AcceptanceRecord,
  now: Date,
): Promise<Buffer> {
  const { terms, passengerName, at } = record;
  const sheet = new Sheet(fonts, {
    brand,
    title: t('Acceptance'),
    subject: reference,
    issuedAt: now,
  });
  sheet.headline(terms.title, t('Version {version}', { version: terms.version }));
  sheet.facts([
    [t('Passenger'), passengerName],
    [t('Booking reference'), reference],
    [t('Accepted'), instantInWords(at)],
  ]);
  sheet.paragraph(howAccepted(record));
  sheet.heading(t('The text that was accepted'));
  for (const paragraph of terms.text.split(/\n+/)) sheet.paragraph(paragraph);
  return sheet.finish();
}
