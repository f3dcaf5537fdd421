import { expect, test } from '@jest/globals';
import { SAMPLE_DETAILS, SAMPLE_LEAD } from '../../domain/sample-booking';
import { messages } from '../messages';
import { passengerUpdateSchema } from './schemas';
import { detailsFromWire, passengerToWire } from './passenger-wire';

const read = (body) => detailsFromWire(passengerUpdateSchema.parse(body));

test('a client can send back the whole passenger that it read', () => {
  expect(read(passengerToWire(SAMPLE_LEAD))).toEqual(SAMPLE_DETAILS);
});

test.each([
  [{}, {}],
  [{ occupation: '  ' }, { occupation: null }],
  [
    { dob: '', diets: null },
    { dateOfBirth: null, diets: [] },
  ],
  [{ first_name: ' Zoe\u0308\r\nAnn\0' }, { firstName: 'Zoë Ann' }],
  [{ email: ' Ann@Example.COM ' }, { email: 'ann@example.com' }],
  [
    { nationality: 'xk', sex: 'X' },
    { nationality: 'XK', sex: 'x' },
  ],
  [{ kin_mobile: '07700 900123' }, { kinPhone: '+447700900123' }],
  [{ diets: '["Vegan","Vegan"]' }, { diets: ['Vegan'] }],
  [{ have_sailed_before: 0 }, { hasSailedBefore: false }],
  [{ reserved: 1, group_leader: 1, user: { activated: 1 } }, {}],
])('sending %j changes only %j', (body, changes) => {
  expect(read(body)).toStrictEqual(changes);
});

test.each([
  ['dob', '1999-02-29', messages.invalidBirthDate],
  ['passport_expiry', '01/02/2030', messages.invalidDate],
  ['kin_email', 'ivo@', messages.invalidEmail],
  ['phone', '12', messages.invalidPhone],
  ['nationality', 'UK', messages.invalidCountry],
  ['allergies', 'x'.repeat(501), 'This field should have at most 500 characters'],
])('a guest who gets %s wrong is told why', (field, value, message) => {
  const { error } = passengerUpdateSchema.safeParse({ [field]: value });
  expect(error.issues).toMatchObject([{ path: [field], message }]);
});
