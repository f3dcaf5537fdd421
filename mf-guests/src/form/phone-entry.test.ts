import { expect, test } from '@jest/globals';
import {
  countryAfterMove,
  countryDialled,
  phoneEntry,
  typedOver,
  withCountry,
} from './phone-entry';

test.each([
  [null, 'GB', ''],
  ['+447700900123', 'GB', '+44 7700 900123'],
  ['+14165550123', 'CA', '+1 416 555 0123'],
])('a guest sees the stored number %s under %s', (stored, country, number) => {
  expect(phoneEntry(stored)).toMatchObject({ country, number });
});

test.each([
  ['+385 9', 'GB', 'HR'],
  ['0064', 'GB', 'NZ'],
  ['+1 416', 'CA', 'CA'],
  ['+3', 'GB', 'GB'],
  ['091 234', 'HR', 'HR'],
])('typing "%s" under %s selects %s', (typed, chosen, expected) => {
  expect(countryDialled(typed, chosen)).toBe(expected);
});

test('choosing another country replaces a dialling code, and leaves a local number alone', () => {
  expect(withCountry({ country: 'GB', number: '+44 21 123 4567' }, 'NZ')).toBe('+64 21 123 4567');
  expect(withCountry({ country: 'GB', number: '021 123 4567' }, 'NZ')).toBe('021 123 4567');
});

test.each([
  ['an empty field', phoneEntry(null), 'US', 'US'],
  ['a stored British number', phoneEntry('+447700900123'), 'US', 'US'],
  ['a code that was chosen', { country: 'CA', number: '', isChosen: true }, 'US', 'CA'],
  ['an empty field, living where there is no code', phoneEntry(null), 'AQ', 'GB'],
])('a local number is typed over %s', (_, entry, residence, country) => {
  expect(typedOver(entry, '(212) 555-0147', residence).country).toBe(country);
});

test.each([
  [{ number: '(212) 555-0147' }, 'US', 'US'],
  [{ number: '(212) 555-0147', isChosen: true }, 'US', 'GB'],
  [{ number: '+44 212 555 0147' }, 'US', 'GB'],
  [{ number: '07700 900123' }, 'HR', 'GB'],
])('%j is typed first, and then the residence %s', (entry, residence, country) => {
  expect(countryAfterMove({ country: 'GB', ...entry }, residence)).toBe(country);
});
