import { expect, test } from '@jest/globals';
import { COUNTRY_CODES, countriesByName, countryName, nationalitiesByName } from './countries';
import { isEmail } from './email';
import {
  guardianFault,
  guardianOf,
  mayEditPlace,
  missingFields,
  takesInvitations,
  withNamesSettled,
} from './passenger';
import { passportExpiresTooSoon } from './passenger-dates';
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

test('a reserved place lacks nothing until it has a name', () => {
  expect(missingFields({ ...blank, isReserved: true })).toEqual([]);
  expect(missingFields({ ...blank, isReserved: true, lastName: 'Berg' })).toHaveLength(9);
});

const unreachable = { ...SAMPLE_DETAILS, email: null, phone: null };

test.each([
  ['2010-06-18', '2028-06-17', []],
  ['2010-06-17', '2028-06-17', ['email', 'phone']],
  ['2012-02-29', '2030-02-28', []],
  ['2012-02-29', '2030-03-01', ['email', 'phone']],
])('someone born on %s who sails on %s lacks %j', (dateOfBirth, departure, missing) => {
  expect(missingFields({ ...unreachable, dateOfBirth }, departure)).toEqual(missing);
});

test('someone reached through the lead needs no email or phone, but a lead of any age does', () => {
  const spouse = { ...unreachable, contactViaLead: true };
  const minorLead = { ...spouse, isLead: true, dateOfBirth: '2011-01-01' };
  expect(missingFields(spouse)).toEqual([]);
  expect(missingFields(minorLead, '2028-06-17')).toEqual(['email', 'phone']);
});

test('a single name is the last name, and nobody has it beside a first one', () => {
  const single = { firstName: null, lastName: 'Wulandari', singleName: true };
  expect(missingFields({ ...SAMPLE_DETAILS, ...single })).toEqual([]);
  expect(missingFields({ ...SAMPLE_DETAILS, ...single, lastName: null })).toEqual(['lastName']);

  for (const lastName of [null, 'Wulandari']) {
    const settled = withNamesSettled({ firstName: 'Wulandari', lastName }, { singleName: true });
    expect(settled).toEqual({ ...single, middleNames: null });
  }
  expect(withNamesSettled(single, { firstName: 'Sri' }).singleName).toBe(false);
  expect(withNamesSettled(single, { firstName: null })).toEqual({ firstName: null });
});

test("a child's guardian is the adult who is named, else the lead if an adult", () => {
  const day = '2028-06-17';
  const person = (id, dateOfBirth) => ({ id, dateOfBirth, lastName: 'Lee', isLead: id === 1 });
  const [lead, aunt] = [person(1, '1990-01-01'), person(2, null)];
  const [child, brother] = [person(3, '2024-01-01'), person(4, '2010-06-18')];
  const places = [lead, aunt, child, brother, { id: 5, isLead: false }];
  const named = [null, 1, 2, 3, 4, 5, 99];

  expect(named.slice(1).map((id) => guardianFault(3, id, places, day))).toEqual([
    null,
    null,
    expect.stringContaining('their own'),
    expect.stringContaining('18 or over'),
    expect.stringContaining('named guest'),
    expect.stringContaining('on this booking'),
  ]);
  expect(named.map((guardianId) => guardianOf({ ...child, guardianId }, places, day).id)).toEqual([
    1, 1, 2, 1, 1, 1, 1,
  ]);
  expect(guardianOf(child, [person(1, '2011-01-01'), aunt, child], day)).toBeUndefined();
  expect(guardianOf({ ...aunt, guardianId: 1 }, places, day)).toBeUndefined();
});

test('an identity card need only last the trip', () => {
  expect(passportExpiresTooSoon('2028-06-24', '2028-06-24', 'id_card')).toBe(false);
  expect(passportExpiresTooSoon('2028-06-23', '2028-06-24', 'id_card')).toBe(true);
});

test('stateless and refugee are nationalities, and not countries', () => {
  expect(nationalitiesByName().filter(({ code }) => !COUNTRY_CODES.includes(code))).toEqual([
    { code: 'XXA', name: 'Stateless' },
    { code: 'XXB', name: 'Refugee' },
  ]);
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
