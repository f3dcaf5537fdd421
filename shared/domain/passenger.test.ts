import { expect, test } from '@jest/globals';
import { COUNTRY_CODES, countriesByName, countryName } from './countries';
import { isEmail } from './email';
import { mayEditPlace, missingFields, takesInvitations } from './passenger';
import { toE164 } from './phone';
import { SAMPLE_DETAILS } from './sample-booking';

const blank = Object.fromEntries(Object.keys(SAMPLE_DETAILS).map((field) => [field, null]));

test('a passenger needs ten fields, and an empty text does not count', () => {
  expect(missingFields(SAMPLE_DETAILS)).toEqual([]);
  expect(missingFields({ ...SAMPLE_DETAILS, birthCity: '' })).toEqual(['birthCity']);
  expect(missingFields(blank).sort()).toEqual([
    'birthCity',
    'dateOfBirth',
    'email',
    'firstName',
    'lastName',
    'nationality',
    'passportNumber',
    'phone',
    'residenceCountry',
    'sex',
  ]);
});

test('a reserved place is always complete', () => {
  expect(missingFields({ ...blank, isReserved: true })).toEqual([]);
});

test("only a place that is neither reserved nor the lead's can be invited to", () => {
  const open = { isLead: false, isReserved: false };
  const changes = [{}, { isLead: true }, { isReserved: true }];
  const invitable = changes.filter((change) => takesInvitations({ ...open, ...change }));
  expect(invitable).toEqual([{}]);
});

test('a guest edits their own place, and the lead also those that nobody has accepted', () => {
  const editable = (isViewer, viewerIsLead) =>
    ['not-invited', 'invited', 'signed-in'].filter((status) =>
      mayEditPlace({ isViewer, status }, viewerIsLead),
    );

  expect(editable(true, false)).toContain('signed-in');
  expect(editable(false, true)).toEqual(['not-invited', 'invited']);
  expect(editable(false, false)).toEqual([]);
});

test.each([
  ['07700 900123', '+447700900123'],
  ['(07700) 900-123', '+447700900123'],
  ['0044 7700 900123', '+447700900123'],
  ['+44 (0)7700 900123', '+447700900123'],
  ['\u202a+1 (415) 555‑0132\u202c', '+14155550132'],
  ['+39 06 6982 0000', '+390669820000'],
  ['12', null],
  ['call 07700 900123', null],
  ['+999 123456789', null],
])('the phone number %s is stored as %s', (typed, stored) => {
  expect(toE164(typed)).toBe(stored);
});

test('a local number is read in the country that the guest chose', () => {
  expect(toE164('021 123 4567', 'NZ')).toBe('+64211234567');
});

test('real addresses pass as emails, and slips and lists do not', () => {
  const real = [" O'Brien+sail@Example.co.uk ", 'łucja@żagle.example'];
  const slips = ['ann', 'ann@example', 'a..b@example.com', 'a@x.example,b@x.example', 'a b@x.org'];
  expect([...real, ...slips].filter(isEmail)).toEqual(real);
});

test('a guest chooses among the 249 ISO countries and Kosovo, by name', () => {
  const countries = countriesByName();
  expect(new Set(COUNTRY_CODES).size).toBe(250);
  expect(['UA', 'XK'].map(countryName)).toEqual(['Ukraine', 'Kosovo']);
  expect(countries.slice(0, 3).map(({ code }) => code)).toEqual(['AF', 'AX', 'AL']);
  expect(countries.filter(({ code, name }) => code === name)).toEqual([]);
});
