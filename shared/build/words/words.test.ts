import { expect, test } from '@jest/globals';
import { catalogueFile, compileCatalogue } from './catalogue-file.js';
import {
  addCatalogue,
  countryName,
  formatDate,
  formatMoney,
  inLanguage,
  languageAmong,
  retell,
  t,
  tn,
  typedAmount,
} from '../../domain';

addCatalogue('de', compileCatalogue([catalogueFile('shared', 'de')]));
const inGerman = (write) => inLanguage('de', write).replaceAll('\u00a0', ' ');
const seats = (count) =>
  tn(count, 'Sorry, only {count} seat is left.', 'Sorry, only {count} seats are left.');

test('words, plurals, dates, amounts and countries follow the language, and English is the default', () => {
  const all = () =>
    [
      t('state|Open'),
      seats(1),
      seats(1200),
      formatDate('2027-09-04', 'long'),
      formatMoney(125050, 'EUR'),
      typedAmount(125050, 'EUR'),
      countryName('HR'),
    ].join(' / ');

  expect(inGerman(all)).toBe(
    'Offen / Leider ist nur noch 1 Platz frei. / Leider sind nur noch 1.200 Plätze frei. / Samstag, 4. September 2027 / 1.250,50 € / 1250,50 / Kroatien',
  );
  expect(all()).toBe(
    'Open / Sorry, only 1 seat is left. / Sorry, only 1,200 seats are left. / Saturday 4 September 2027 / €1,250.50 / 1250.50 / Croatia',
  );
});

test('a value stays text, even one that looks like a placeholder', () => {
  expect(inGerman(() => t('{amount} for {name}', { amount: '{name} $&', name: 'Ann' }))).toBe(
    '{name} $& für Ann',
  );
});

test.each([
  ['The smallest card payment is $1,250.50 NZD', 'Mit Karte können Sie ab 1.250,50 NZ$ zahlen'],
  ['Expires on 4 May 2027', 'Gültig bis 4. Mai 2027'],
  ['Sorry, only 2 seats are left.', 'Leider sind nur noch 2 Plätze frei.'],
  [
    'This booking is fully paid. Nothing was charged.',
    'Diese Buchung ist vollständig bezahlt. Es wurde nichts abgebucht.',
  ],
  ['Refund for Ann', 'Refund for Ann'],
  ['constructor', 'constructor'],
])('"%s" is retold as "%s"', (english, german) => {
  expect(inGerman(() => retell(english))).toBe(german);
});

test('a text made of our own sentences takes no longer to retell than any other', () => {
  const text = 'Nothing was charged. '.repeat(21).trim();
  const start = performance.now();
  inGerman(() => retell(text));
  expect(performance.now() - start).toBeLessThan(1000);
});

test("a browser's first language that the portal speaks is taken", () => {
  expect(languageAmong(['fr-CH', 'de-CH', 'en'])).toBe('de');
  expect(languageAmong(['fr'])).toBeUndefined();
});
