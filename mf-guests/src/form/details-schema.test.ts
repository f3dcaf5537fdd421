import { messages } from '@gangway/shared/contract';
import { BLANK_DETAILS } from '@gangway/shared/domain';
import { expect, test } from '@jest/globals';
import { detailsSchema } from './details-schema';
import { entriesFrom } from './entries';

const schema = detailsSchema('2030-06-15');
const TOO_SHORT = 'This number looks too short. Please check it.';

function outcome(field, entry) {
  const { data, error } = schema.shape[field].safeParse(entry);
  return error ? error.issues[0].message : data;
}

test('a form that is left blank can be saved, and stores nothing', () => {
  expect(schema.parse(entriesFrom(BLANK_DETAILS))).toEqual(BLANK_DETAILS);
});

test('opening a filled form and saving it changes nothing', () => {
  const details = {
    firstName: 'Łucja',
    middleNames: 'Thị Hà',
    lastName: "O'Brien-Smith",
    email: 'lucja@example.com',
    sex: 'x',
    dateOfBirth: '1992-02-29',
    birthCity: 'Gdańsk',
    residenceCountry: 'XK',
    nationality: 'UA',
    passportNumber: '012345678',
    passportExpiry: '2034-01-05',
    passportCountry: 'PL',
    phone: '+447700900123',
    occupation: 'Rigger',
    kinName: '<b>Ann</b>',
    kinRelationship: 'Sister',
    kinEmail: 'ann@example.com',
    kinPhone: '+390236618300',
    hasSailedBefore: false,
    diets: ['Gluten Free', 'Vegan'],
    allergies: 'Shellfish',
    singleName: false,
    contactViaLead: true,
    documentType: 'id_card',
    guardianId: 12,
  };
  expect(schema.parse(entriesFrom(details))).toEqual(details);
});

test.each([
  ['  Mary Ann ', 'Mary Ann'],
  ['   ', null],
  ['Ha\u0300', 'Hà'],
  ['a'.repeat(501), messages.tooLong(500)],
])('a guest types a name (%#)', (typed, expected) => {
  expect(outcome('firstName', typed)).toBe(expected);
});

test.each([
  ['email', ' Ann@Example.com', 'ann@example.com ', 'ann@example.com'],
  ['email', 'ann@', 'ann@', messages.passengerEmailsInvalid],
  ['email', 'ann@example.com', 'ann@example.co', messages.emailsDiffer],
  ['email', '', 'ann@example.com', messages.emailsDiffer],
  ['kinEmail', 'ann@example.com', '', messages.kinEmailsDiffer],
])('a guest types %s "%s" and confirms "%s"', (field, address, confirmation, expected) => {
  expect(outcome(field, { address, confirmation })).toBe(expected);
});

test.each([
  ['15', '06', '2030', '2030-06-15'],
  ['16', '06', '2030', messages.invalidBirthDate],
  ['29', '02', '1991', messages.invalidBirthDate],
  ['12', '', '1991', messages.invalidBirthDate],
  ['12', '03', '', messages.invalidBirthDate],
])('a guest is born on day "%s" of month "%s" in "%s"', (day, month, year, expected) => {
  expect(outcome('dateOfBirth', { day, month, year })).toBe(expected);
});

test.each([
  ['GB', '07700 900123', '+447700900123'],
  ['GB', '(07700) 900-123', '+447700900123'],
  ['GB', '00385 91 234 5678', '+385912345678'],
  ['NZ', '021 123 4567', '+64211234567'],
  ['GB', '0770', messages.invalidPhone],
  ['HR', ' ', null],
  ['HR', '01 234 5678', '+38512345678'],
  ['GB', '07700 900', TOO_SHORT],
  ['GB', '+49 151 234', TOO_SHORT],
])('a guest in %s types the phone number "%s"', (country, number, expected) => {
  expect(outcome('phone', { country, number })).toBe(expected);
});

test('a short number is taken once the guest vouches for it, and then opens as it is', () => {
  expect(outcome('phone', { country: 'DE', number: '089 1234', isChecked: true })).toBe(
    '+49891234',
  );
  expect(outcome('phone', entriesFrom({ ...BLANK_DETAILS, phone: '+49891234' }).phone)).toBe(
    '+49891234',
  );
});
